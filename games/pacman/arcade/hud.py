"""The words of Arcade mode: the banners across the maze, and the strip beneath it."""

from functools import lru_cache

from games.core.box import Box
from games.engine.gfx.font import fitted_text
from games.engine.gfx.palette import INK, NIGHT, RED, SILVER, SLATE, TEAL, WHITE, YELLOW
from games.engine.gfx.surface import Surface
from games.pacman.arcade import art
from games.pacman.arcade.difficulty import difficulty_of
from games.pacman.arcade.phases import Phase
from games.pacman.arcade.rules import ArcadePacMan
from games.pacman.arcade.scenery import STYLES
from games.pacman.art import banner, draw_ribbon

STRIP_HEIGHT = 16
RIBBON_HEIGHT = 46
METER_WIDTH = 72

_fitted = lru_cache(maxsize=4)(fitted_text)


def news(world: ArcadePacMan) -> str:
    """What to know before play starts: the lives left after a death, or what the level brings."""
    if world.lair.is_after_death:
        return "Last life" if world.lives == 1 else f"{world.lives} lives left"
    if world.level == 1:
        return "Eat every dot"
    now, before = world.difficulty, difficulty_of(world.level + world.layout.first_level - 2)
    novelties = []
    if world.level <= len(world.layouts):
        novelties.append(world.layout.title)
    if now.fruit_kind != before.fruit_kind:
        novelties.append(art.FRUITS[now.fruit_kind])
    if now.speeds.ghost > before.speeds.ghost:
        novelties.append("faster ghosts")
    if novelties:
        return f"New: {', '.join(novelties)}"
    return f"Level {world.level}" if now.fright_ticks else "Power dots frighten no ghost here"


def place_name(world: ArcadePacMan) -> str:
    return world.layout.title if len(world.layouts) == 1 else f"Level {world.level}"


def draw_banner(surface: Surface, y: int, heading: str, line: str) -> None:
    draw_ribbon(surface, y, RIBBON_HEIGHT)
    surface.centre(banner(heading), surface.width // 2, y - 7)
    surface.text(line, surface.width // 2, y + 9, WHITE, "centre")


def draw_strip(surface: Surface, box: Box, world: ArcadePacMan) -> None:
    """Show the maze's name, what the ghosts are doing, and the level's fruit with its worth."""
    style, difficulty = STYLES[world.layout.style], world.difficulty
    x, y = box.centre[0] + 20, box.y + 4
    surface.fill(NIGHT, box)
    surface.fill(INK, box._replace(height=1))
    title = _fitted(world.layout.title, x - METER_WIDTH // 2 - box.x - 12)
    surface.text(title, box.x + 4, y, style.stone.light)
    if world.layout.fruit_cells:
        surface.text(str(difficulty.fruit_points), box.right - 21, y, YELLOW.base, "right")
        surface.centre(art.fruit(difficulty.fruit_kind), box.right - 10, y + 4)
    if world.phase in (Phase.DYING, Phase.CLEARED) or not world.ghosts:
        return
    if world.fright_ticks:
        meter = Box.around(x, y + 4, METER_WIDTH, 6)
        left = -(-METER_WIDTH * world.fright_ticks // difficulty.fright_ticks)
        surface.rounded(INK, meter.grown(1))
        surface.fill(SLATE, meter)
        surface.fill(WHITE if world.is_fright_ending else TEAL.base, meter._replace(width=left))
        surface.centre(art.power_dot(0), meter.x - 2, y + 4)
    elif world.fury:
        surface.text("Red is faster!", x, y, RED.base, "centre")
    else:
        surface.text("They scatter" if world.is_scatter else "They hunt", x, y, SILVER, "centre")
