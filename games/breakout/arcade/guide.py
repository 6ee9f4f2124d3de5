"""Arcade's instructions."""

from games.breakout.arcade import art
from games.breakout.arcade.backdrops import backdrop
from games.breakout.arcade.capsules import POWERS
from games.breakout.arcade.hud import POWER_NAMES
from games.breakout.arcade.pieces import ArcadeBall
from games.breakout.arcade.wall import BOMB, STEEL
from games.breakout.art import sprite
from games.breakout.base_view import BaseView
from games.core.units import box_in_units, centre_in_pixels, to_units
from games.engine.game import Page
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.motion import to_and_fro
from games.engine.gfx.palette import SILVER, YELLOW


def draw_backdrop(canvas: Canvas, name: str) -> None:
    picture = backdrop(name, *BaseView.size).darkened()
    canvas.stand(picture, canvas.width // 2, canvas.height + 16)


def _aim_figure(canvas: Canvas, tick: int) -> None:
    draw_backdrop(canvas, "peaks")
    paddle = box_in_units(86, 70, 44, 8)
    ball = ArcadeBall(paddle, grip=to_units(to_and_fro(tick + 40, -22, 22, 300)))
    ball.ride(paddle)
    sent = ball.sent_off(paddle, to_units(10))
    for step in range(1, 9):
        dot = sprite("trail", 1)
        canvas.centre(dot, *centre_in_pixels(sent.box.moved(sent.dx * step, sent.dy * step)))
    canvas.centre(sprite("paddle"), *centre_in_pixels(paddle))
    canvas.centre(sprite("ball"), *centre_in_pixels(ball.box))


def _blocks_figure(canvas: Canvas, tick: int) -> None:
    draw_backdrop(canvas, "space")
    beat, since = divmod(tick % 160, 40)
    stories = (("2 hits", "2a.."), ("3 hits", "3bc."), ("Steel", STEEL * 4))
    for column, (label, marks) in enumerate(stories):
        x = 26 + 48 * column
        canvas.centre(art.wall_row(marks[beat]), x, 26)
        canvas.text(label, x, 66, SILVER, "centre")
        if beat < len(marks.strip(".")):
            canvas.centre(sprite("ball"), x, to_and_fro(since, 34, 56, 40))
    canvas.text("Bomb", 178, 66, SILVER, "centre")
    if beat < 2:
        for row, marks in enumerate(("GGG", f"Y{BOMB}Y", "O.O")):
            canvas.centre(art.wall_row(marks, tick // 24 % 2), 178, 18 + 8 * row)
        canvas.centre(sprite("ball"), 178, 56 - tick % 160 * 22 // 80)
    elif beat == 2:
        canvas.centre(art.blast()[since * len(art.blast()) // 40], 178, 26)


def _capsules_figure(canvas: Canvas, tick: int) -> None:
    draw_backdrop(canvas, "sea")
    for index, power in enumerate(POWERS):
        x, y = 36 + index % 3 * 72, 14 + index // 3 * 40
        canvas.centre(art.capsule(power), x, y + to_and_fro(tick + 15 * index, -2, 2, 90))
        canvas.text(POWER_NAMES[power], x, y + 12, SILVER, "centre")


def _combo_figure(canvas: Canvas, tick: int) -> None:
    draw_backdrop(canvas, "dunes")
    broken = tick % 260 // 20
    canvas.draw(art.wall_row("." * broken + "R" * (13 - broken)), 4, 26)
    canvas.draw(art.wall_row("OOOOOOOOOOOOO"), 4, 34)
    canvas.draw(art.wall_row(".YYYYYYYYYYYY"), 4, 42)
    canvas.centre(sprite("ball"), tick % 260 * 16 // 20 - 4, 27 - to_and_fro(tick, 5, 22, 20))
    canvas.text(f"Combo ×{1 + broken // 3}", canvas.width // 2, 62, YELLOW.base, "centre")


def aim_page(balls: str) -> Page:
    """`balls` is how many the player starts with, in words."""
    return Page(
        "Aim",
        "The ball goes left off the left half of the paddle, and right off the right. The nearer "
        f"the end, the wider. You have {balls} balls.",
        _aim_figure,
    )


WALL_PAGES = (
    Page(
        "Blocks",
        "Break all but the steel to reach the next wall. If the last few hold out, lightning "
        "comes to help.",
        _blocks_figure,
    ),
    Page(
        "Capsules",
        "Catch them with the paddle. Wide, laser and catch replace one another. Serving also "
        "fires the laser.",
        _capsules_figure,
    ),
    Page(
        "Combos",
        "Every three blocks that break before a ball meets the paddle raise the score, up to "
        "five times. Get behind the wall!",
        _combo_figure,
    ),
)
"""The pages that Rush shares."""
PAGES = (aim_page("three"), *WALL_PAGES)
