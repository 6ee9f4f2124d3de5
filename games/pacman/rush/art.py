"""How daring is shown, in play and in the instructions."""

from games.engine.gfx.font import lettering
from games.engine.gfx.palette import INK, RED, WHITE, YELLOW
from games.engine.gfx.surface import Surface
from games.pacman.arcade import art

Point = tuple[int, int]

SPARK_GAP = 4


def draw_sparks(surface: Surface, ghost: Point, hero: Point, tick: int) -> None:
    """Draw sparks that fly from a ghost to PacMan."""
    dx, dy = hero[0] - ghost[0], hero[1] - ghost[1]
    length, spark = max(abs(dx), abs(dy)), art.sprite("thought").recoloured(WHITE, RED.base)
    for along in range(tick // 2 % SPARK_GAP, length, SPARK_GAP):
        surface.centre(spark, ghost[0] + dx * along // length, ghost[1] + dy * along // length)


def draw_tally(surface: Surface, points: int, x: int, y: int) -> None:
    surface.centre(lettering(f"+{points}", YELLOW.base).outlined(RED.dark).outlined(INK), x, y)
