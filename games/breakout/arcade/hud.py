"""The words on the court: a wall's name, what is new, the combo, and the powers' clocks."""

from games.breakout.arcade import art
from games.breakout.arcade.capsules import Power
from games.breakout.arcade.rules import POWER_TICKS, SLOW_TICKS, WALL_POINTS, ArcadeBreakout
from games.breakout.arcade.wall import BOMB, STEEL
from games.breakout.art import RAIL
from games.core.box import Box
from games.core.clock import seconds
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import text_width
from games.engine.gfx.palette import INK, SHADOW, SILVER, SLATE, YELLOW, Ramp
from games.engine.gfx.sprite import Sprite

POWER_NAMES = {
    Power.WIDE: "Wide",
    Power.TRIPLE: "Three balls",
    Power.LASER: "Laser",
    Power.SLOW: "Slow",
    Power.CATCH: "Catch",
    Power.EXTRA: "Extra ball",
}
BLOCK_NEWS = {
    BOMB: "Bombs blast all around",
    "2": "Silver takes two hits",
    STEEL: "Steel never breaks",
    "3": "Gold takes three hits",
}
NEWS_TICKS = seconds(6)
HEADLINE_Y = 136
FOOTER = Box(RAIL, 218, 240, 14)
"""The strip below the paddle, where words cannot hide the ball."""
CLOCK_WIDTH = 30


def draw(canvas: Canvas, world: ArcadeBreakout, combo_ramp: Ramp) -> None:
    _draw_headline(canvas, world)
    if news := newcomer(world):
        _draw_news(canvas, *news)
        return
    x = FOOTER.x + 3
    clocks = (
        (world.power, world.power_ticks, POWER_TICKS),
        (Power.SLOW, world.slow_ticks, SLOW_TICKS),
    )
    for power, ticks, full_ticks in clocks:
        if power and ticks:
            _draw_clock(canvas, x, power, -(-ticks * CLOCK_WIDTH // full_ticks))
            x += CLOCK_WIDTH + 28
    if world.multiplier > 1:
        combo = f"Combo ×{world.multiplier}"
        canvas.text(combo, FOOTER.right - 4, FOOTER.y + 3, combo_ramp.base, "right")


def newcomer(world: ArcadeBreakout) -> tuple[Sprite, str] | None:
    """Return a picture and a caption of whatever the player is meeting for the first time."""
    if (capsule := world.capsules.falling) and capsule.is_new:
        return art.capsule(capsule.power), POWER_NAMES[capsule.power]
    if world.tick - world.wall_built_tick >= NEWS_TICKS or world.is_own_wall:
        return None
    if world.level == len(world.designs) + 1:
        return art.sprite("wide"), "Less paddle, more speed"
    met = "".join(row for design in world.designs[: world.level - 1] for row in design.rows)
    here = "".join(world.design.rows)
    mark = next((mark for mark in BLOCK_NEWS if mark in here and mark not in met), None)
    return (art.block(mark), BLOCK_NEWS[mark]) if mark else None


def _draw_headline(canvas: Canvas, world: ArcadeBreakout) -> None:
    x = FOOTER.centre[0]
    if world.pause_ticks and not world.wall.blocks_left:
        canvas.centre(art.headline("Wall down!"), x, HEADLINE_Y - 30)
        canvas.text(f"Bonus {WALL_POINTS}", x, HEADLINE_Y - 12, YELLOW.base, "centre")
    elif world.pause_ticks and world.lives:
        left = "Last ball!" if world.lives == 1 else f"{world.lives} balls left"
        canvas.text(left, x, HEADLINE_Y, SILVER, "centre")
    elif world.balls and world.balls[0].idle_ticks == world.tick - world.wall_built_tick:
        canvas.centre(art.headline(world.design.name), x, HEADLINE_Y)


def _draw_news(canvas: Canvas, picture: Sprite, words: str) -> None:
    for _ in range(3):
        canvas.fill(SHADOW, FOOTER)
    text = f"New: {words}"
    left = FOOTER.centre[0] - (picture.width + 5 + text_width(text)) // 2
    canvas.centre(picture, left + picture.width // 2, FOOTER.centre[1])
    canvas.text(text, left + picture.width + 5, FOOTER.y + 2, YELLOW.base)


def _draw_clock(canvas: Canvas, x: int, power: Power, length: int) -> None:
    canvas.draw(art.capsule(power), x, FOOTER.y)
    bar = Box(x + 24, FOOTER.y + 6, CLOCK_WIDTH, 3)
    canvas.fill(INK, bar.grown(1))
    canvas.fill(SLATE, bar)
    canvas.fill(art.POWER_RAMPS[power].base, bar._replace(width=length))
