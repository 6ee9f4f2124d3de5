"""How daring is shown, in play and in the instructions."""

from games.engine.gfx.font import lettering
from games.engine.gfx.palette import INK, RED, YELLOW
from games.engine.gfx.surface import Surface
from games.pacman.arcade.art import Point, draw_dotted_line

SPARK_GAP = 4


def draw_sparks(surface: Surface, ghost: Point, hero: Point, tick: int) -> None:
    """Draw sparks that fly from a ghost to PacMan."""
    draw_dotted_line(surface, RED.base, ghost, hero, SPARK_GAP, tick // 2)


def draw_tally(surface: Surface, points: int, x: int, y: int) -> None:
    surface.centre(lettering(f"+{points}", YELLOW.base).outlined(RED.dark).outlined(INK), x, y)
