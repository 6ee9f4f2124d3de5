"""A bar that shows how near a goal is."""

from games.cabinet.services.winnings import Goal
from games.core.box import Box
from games.engine.gfx.font import LINE_HEIGHT, text_width
from games.engine.gfx.palette import SILVER, SLATE, WHITE, YELLOW
from games.engine.gfx.surface import Surface


def draw_progress(surface: Surface, box: Box, reached: int, needed: int) -> None:
    surface.fill(SLATE, box)
    surface.fill(YELLOW.base, box._replace(width=box.width * max(reached, 0) // needed))


def _fits_a_line(goal: Goal, width: int) -> bool:
    return text_width(goal.words + goal.margin) < width - 16


def goal_height(goal: Goal, width: int) -> int:
    return 20 if _fits_a_line(goal, width) else 28


def draw_goal(surface: Surface, goal: Goal, box: Box) -> None:
    """The margin follows the words, or the bar if the words are long."""
    bar, margin_y = Box(box.x + 4, box.y + 12, box.width - 8, 3), box.y
    if not _fits_a_line(goal, box.width):
        bar = bar._replace(y=bar.y + 4, width=bar.width - text_width(goal.margin) - 6)
        margin_y += LINE_HEIGHT
    surface.text(goal.words, box.x + 4, box.y, SILVER, outline=None)
    surface.text(goal.margin, box.right - 4, margin_y, WHITE, "right", None)
    draw_progress(surface, bar, goal.reached, goal.needed)
