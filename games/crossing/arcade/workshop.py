"""How a school day looks in the editor: its street, above the mix of its traffic and its kids."""

from functools import cache

from games.core.box import Box
from games.core.clock import seconds
from games.core.controls import IDLE, Controls
from games.core.rng import Rng
from games.core.workshop.drafts import Draft
from games.crossing.arcade import art, hud
from games.crossing.arcade.blueprint import BLUEPRINT, COLUMNS, PUPILS, VEHICLES, day_from
from games.crossing.arcade.day import Day
from games.crossing.arcade.rules import ArcadeCrossing
from games.crossing.arcade.view import ArcadeView
from games.crossing.base_view import STREET
from games.crossing.cast import DEFAULT_OUTFIT, Cast, draw_with_shadow
from games.crossing.pieces import QUEUE_HEAD_X
from games.crossing.trips import Trip
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import DUSK, NIGHT, SILVER, SLATE, WHITE, YELLOW
from games.engine.gfx.sprite import Sprite
from games.engine.speaker import Nowhere, Speaker
from games.engine.workshop import PIECE_SIZE, Preview, Workshop

SIZE = (STREET.width, 290)
SCENE = Box(0, 0, STREET.width, 164)
SCENE_TOP = 50
"""The y, in the view's places, at which the part of the street that is shown begins."""
CAPTION_HEIGHT, LABEL_HEIGHT = 13, 12
FIRST_CELL = Box(3, SCENE.bottom + CAPTION_HEIGHT, 47, 50)
HEAD_START_TICKS = seconds(2.5)
"""The traffic has run for this long when it is first seen, so that the street is not empty."""
MOST_STEPS = 8
"""The scene catches up by at most so many ticks in a frame."""
CAST = Cast(DEFAULT_OUTFIT)
LABELS = {**BLUEPRINT.pieces, "a": "Ambul.", "i": "Impat."}
"""The pieces' names, cut short where a cell is too narrow."""


class _Traffic(ArcadeCrossing):
    """A day on which only the traffic moves."""

    def advance(self, controls: Controls) -> None:
        self._drive_cars()
        self._admit_car()


class _Street(ArcadeView):
    """The day's street with its queue and its clock, but no banner, card or warning sign."""

    def __init__(self, day: Day, has_traffic: bool) -> None:
        world = _Traffic(rng=Rng(1), own_days=(day._replace(new=None),))
        world.begin_day(QUEUE_HEAD_X)
        for _ in range(HEAD_START_TICKS * has_traffic):
            world.step(IDLE)
        super().__init__(world, Speaker(Nowhere()))
        self._cast, self.top, self._has_traffic = CAST, SCENE_TOP, has_traffic
        self.shown_ticks = 0

    def catch_up(self, tick: int) -> None:
        for _ in range(min(tick - self.shown_ticks, MOST_STEPS) * self._has_traffic):
            self.world.step(IDLE)
            self.update()
        self.shown_ticks = tick

    def headline(self) -> None:
        return None

    def announced_cars(self, trips: list[Trip]) -> list[object]:
        return []

    def _draw_plaques(self, canvas: Canvas) -> None:
        hud.draw_clock(canvas, 1, 1, self.world.bell_ticks, 0)


@cache
def _model(mark: str, room: int, shrink: int) -> Sprite:
    """A small copy of a vehicle. One that is still longer than `room` shows its front."""
    rows = art.vehicle(CAST, VEHICLES[mark], 0, 0).rows()[::-shrink][: room - 2]
    return Sprite.of_rows(row[shrink // 2 :: shrink] for row in reversed(rows)).outlined()


def _draw_cell(canvas: Canvas, cell: Box, mark: str, look: int, tick: int) -> None:
    canvas.fill(DUSK if mark in PUPILS else SLATE, cell.grown(-1))
    x, foot = cell.centre[0], cell.bottom - LABEL_HEIGHT
    if mark in VEHICLES:
        room = cell.height - LABEL_HEIGHT - 1
        canvas.stand(_model(mark, room, 1 if VEHICLES[mark] == "scooter" else 2), x, foot)
    elif mark in PUPILS:
        draw_with_shadow(canvas, art.pupil(CAST, PUPILS[mark], "walk", look, tick), x, foot - 3)
    else:
        canvas.text("+", x, cell.centre[1] - 4, DUSK, "centre", outline=None)
        return
    canvas.text(LABELS[mark], x, foot + 1, WHITE, "centre")


def _draw_mix(canvas: Canvas, draft: Draft, tick: int) -> None:
    canvas.fill(NIGHT, Box(0, SCENE.bottom, SIZE[0], SIZE[1] - SCENE.bottom))
    left, top, width, height = FIRST_CELL
    settings, right = draft.settings, left + COLUMNS * width - 1
    captions = (
        (SCENE.bottom + 3, "Traffic", f"up to {settings['traffic']} a minute, from this mix"),
        (top + 2 * height + 2, "Kids", f"{settings['kids']} to cross, from this mix"),
    )
    for y, heading, words in captions:
        canvas.text(heading, left + 1, y, YELLOW.base)
        canvas.text(words, right, y, SILVER, "right")
    for row, marks in enumerate(draft.rows):
        for column, mark in enumerate(marks):
            _draw_cell(canvas, FIRST_CELL.moved(column * width, row * height), mark, column, tick)


def preview(draft: Draft) -> Preview:
    day = day_from(draft)
    whole = day._replace(vehicles=day.vehicles or ("car",), pupils=day.pupils or ("plain",))
    street = _Street(whole, has_traffic=bool(day.vehicles))
    if not day.pupils:
        street.world.kids, street.world.to_come = [], []

    def draw(canvas: Canvas, tick: int) -> None:
        street.catch_up(tick)
        with canvas.window(SCENE):
            street.draw(canvas)
        _draw_mix(canvas, draft, tick)

    return Preview(SIZE, FIRST_CELL, draw)


def picture(mark: str) -> Sprite:
    if mark in PUPILS:
        return art.pupil(CAST, PUPILS[mark], "walk", 0, 0)
    return _model(mark, PIECE_SIZE[1], 2 if VEHICLES[mark] == "scooter" else 3)


WORKSHOP = Workshop(
    BLUEPRINT, picture, preview, "Set the day, then mix its traffic and kids.", opens_on_dials=True
)
