"""Breakout's title picture, and Classic's instructions."""

from games.breakout import art
from games.engine.game import Page
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.motion import to_and_fro
from games.engine.gfx.palette import SILVER, YELLOW


def _draw_wall(canvas: Canvas, top: int, layout: tuple[str, ...]) -> None:
    for row, marks in enumerate(layout):
        for column, mark in enumerate(marks):
            if mark == "x":
                brick = art.block(24, 11, art.BLOCK_RAMPS[row + column % 2])
                canvas.draw(brick, column * 24, top + row * 11)


def _draw_rally(canvas: Canvas, tick: int, top: int) -> None:
    """Draw a ball that bounces between the paddle and `top`, with the paddle under it."""
    floor = canvas.height - 12

    def place(when: int) -> tuple[int, int]:
        x = to_and_fro(when + 60, 26, canvas.width - 26, 240)
        return x, to_and_fro(when, top + 4, floor - 8, 60)

    for age, ghost in enumerate(art.frames("trail"), start=1):
        canvas.centre(ghost, *place(tick - 2 * age))
    canvas.centre(art.sprite("ball"), *place(tick))
    canvas.centre(art.sprite("paddle", tick // 20), place(tick - 5)[0], floor)


def poster(canvas: Canvas, tick: int) -> None:
    canvas.draw(art.night(canvas.width, canvas.height), 0, 0)
    _draw_wall(canvas, 8, ("xxxxxxxxx", "xxxx xxxx", "xxx   xxx", "xxxx  xxx", "xx xxxxxx"))
    _draw_rally(canvas, tick + 15, top=63)


def _paddle_figure(canvas: Canvas, tick: int) -> None:
    canvas.draw(art.night(canvas.width, canvas.height), 0, 0)
    x = to_and_fro(tick + 45, 60, 156, 180)
    canvas.centre(art.sprite("paddle"), x, 60)
    canvas.centre(art.sprite("ball"), x, 52)
    canvas.text("←", x - 34, 55, YELLOW.base, "centre")
    canvas.text("→", x + 34, 55, YELLOW.base, "centre")


def _slope_figure(canvas: Canvas, tick: int) -> None:
    canvas.draw(art.night(canvas.width, canvas.height).darkened(), 0, 0)
    for middle, offset, across, label in ((56, -16, 2, "Steep"), (140, 16, 9, "Shallow")):
        canvas.centre(art.sprite("paddle"), middle, 70)
        canvas.text(label, middle + 4, 5, SILVER, "centre")
        path = [(step * (5 if step < 0 else across), -abs(step) * 7) for step in range(-5, 6)]
        for dx, dy in path:
            canvas.centre(art.sprite("trail", 2), middle + offset + dx, 62 + dy)
        dx, dy = path[tick // 7 % len(path)]
        canvas.centre(art.sprite("ball"), middle + offset + dx, 62 + dy)


def _wall_figure(canvas: Canvas, tick: int) -> None:
    canvas.draw(art.night(canvas.width, canvas.height), 0, 0)
    _draw_wall(canvas, 3, ("xxxxxxxxx", "xx xxx xx"))
    _draw_rally(canvas, tick, top=25)


PAGES = (
    Page(
        "The paddle",
        "The ball rests on the paddle until you serve. Then keep the paddle under it.",
        _paddle_figure,
    ),
    Page(
        "The bounce",
        "The ball carries on the way that it was going. Catch it on the near end of the paddle "
        "to send it up steeply, or on the far end to send it wide.",
        _slope_figure,
    ),
    Page(
        "The wall",
        "Each block scores 1. Break all fifty to win. You have only one ball: if it gets below "
        "the paddle, the game is lost.",
        _wall_figure,
    ),
)
