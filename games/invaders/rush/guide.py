"""Rush's instructions."""

from games.engine.game import Page
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import YELLOW
from games.invaders import art
from games.invaders.arcade import guide as arcade_guide
from games.invaders.arcade.meters import draw_meters
from games.invaders.arcade.skies import draw_sky
from games.invaders.arcade.weapons import LINKS_A_STEP, Arsenal, Chain
from games.invaders.guide import GROUND_DEPTH, draw_cannon, marching
from games.invaders.rush.generator import BOSS_EVERY
from games.invaders.rush.rules import CLOSE_VALUE
from games.invaders.rush.view import close_marks

FALL_TICKS, TURN_TICKS = 40, 100


def _close_call_figure(canvas: Canvas, tick: int) -> None:
    """The command center drives up to a bomb on the right, and then to one on the left."""
    draw_sky(canvas, 1, tick, GROUND_DEPTH)
    turn, age = divmod(tick, TURN_TICKS)
    side, ground = -1 if turn % 2 else 1, canvas.height - GROUND_DEPTH
    for column in range(-2, 3):
        canvas.centre(marching(art.CHOMPER, tick), 108 + 20 * column, 26)
    x, bomb_x = 108 + side * min(2 * age - 23, 23), 108 + side * 40
    chain = Chain(3 * LINKS_A_STEP)
    draw_cannon(canvas, x)
    canvas.centre(close_marks(), x, ground + 2)
    if age < FALL_TICKS:
        canvas.centre(art.sprite("bomb", tick // 4), bomb_x, ground - 4 - FALL_TICKS + age)
    else:
        if age < FALL_TICKS + 15:
            canvas.stand(art.sprite("splash", (age - FALL_TICKS) // 5), bomb_x, ground)
        words = f"Close +{CLOSE_VALUE * chain.multiplier}"
        canvas.text(words, x, ground - 27 - (age - FALL_TICKS) // 8, YELLOW.base, "centre")
    draw_meters(canvas, chain, Arsenal())


PAGES = (
    Page(
        "Rush",
        "Beat the clock. Let bombs land in the brackets beside you to score. "
        "Each miss costs a step of the chain.",
        _close_call_figure,
    ),
    *arcade_guide.FORMATION_PAGES,
    arcade_guide.BOSS_PAGE._replace(
        text=f"One wave in {BOSS_EVERY} is a boss. Get off its marks, "
        "find its weak spot, and win a life."
    ),
)
