"""Rush's instructions."""

from games.breakout.arcade import art
from games.breakout.arcade.guide import WALL_PAGES, aim_page, draw_backdrop
from games.breakout.art import sprite
from games.breakout.rush.rules import TIP_POINTS, TOP_STREAK
from games.engine.game import Page
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import ORANGE

FALL_TICKS, RISE_TICKS, BLAST_TICKS, ROUND_TICKS = 30, 40, 24, 130


def _tip_figure(canvas: Canvas, tick: int) -> None:
    draw_backdrop(canvas, "city")
    shot, since = divmod(tick, ROUND_TICKS)
    risen = since - FALL_TICKS
    blasted = risen - RISE_TICKS
    for row, marks in enumerate(("RRRRRRR", "OOOOOOO", "YYYYYYY")):
        left = marks[:3] + "..." + marks[6:] if row and blasted >= 0 else marks
        canvas.draw(art.wall_row(left), 84, 4 + 8 * row)
    canvas.centre(sprite("paddle"), 64, 74)
    if risen < 0:
        canvas.centre(sprite("ball"), 84 + risen, 66 + 2 * risen)
        return
    points = TIP_POINTS * (1 + shot % TOP_STREAK)
    canvas.text(f"Tip shot {points}", 120, 68, ORANGE.light)
    if blasted < 0:
        x, y = 84 + 72 * risen // RISE_TICKS, 66 - 34 * risen // RISE_TICKS
        canvas.centre(sprite("fireball", tick // 5), x, y)
    elif blasted < BLAST_TICKS:
        canvas.centre(art.blast()[blasted * len(art.blast()) // BLAST_TICKS], 156, 24)


PAGES = (
    Page(
        "Rush",
        "Score all you can in 150 seconds. Hit the ball with a tip of the paddle, and it blows "
        "up the next block. Tip shots in a row score 100, 200, up to 500.",
        _tip_figure,
    ),
    aim_page("five"),
    *WALL_PAGES,
)
