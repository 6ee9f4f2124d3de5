"""Shows two players their keys before they start."""

from games.cabinet.parts.game_panel import GamePanel
from games.cabinet.parts.match_area import SEAT_COLOURS
from games.cabinet.requests import PlayMatch
from games.cabinet.services.match import NAMES, seat_hint
from games.cabinet.setup import Setup
from games.core.box import Box
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import INK, SILVER
from games.engine.screen import Context
from games.ui.menu import GAP, column
from games.ui.widgets import Button

CARD_HEIGHT = 92


class MatchKeysScreen(GamePanel):
    name = "players"
    heading = "Two players"
    widest = 340

    def __init__(self, context: Context, setup: Setup) -> None:
        self._setup = Setup(setup.game, setup.mode_name, setup.seed, setup.level)
        start = Button("Start", context.asking(PlayMatch(self._setup)), "start", "play", "primary")
        super().__init__(context, setup.game, column(start))
        self.message = "The same game, side by side. To play by gamepad, press a button on it."

    def _lines(self, seat: int) -> list[str]:
        hint, has_pad = self._setup.mode.control_hints.hint, seat < len(self.context.input.pads)
        return [*seat_hint(seat, hint).split(", "), *[f"or gamepad {seat + 1}"] * has_pad]

    def body_height(self) -> int:
        return super().body_height() + CARD_HEIGHT + GAP

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        super().draw_body(canvas, body)
        first = Box(body.x, body.y + super().body_height(), (body.width - GAP) // 2, CARD_HEIGHT)
        for seat, (name, colours) in enumerate(zip(NAMES, SEAT_COLOURS, strict=True)):
            card = first.moved(seat * (body.width - first.width), 0)
            canvas.rounded(colours.base, card)
            canvas.rounded(INK, card.grown(-1))
            canvas.text(name, card.centre[0], card.y + 6, colours.light, "centre")
            canvas.paragraph("\n".join(self._lines(seat)), card.grown(-3).moved(0, 20), SILVER)

    def speech(self) -> list[str]:
        keys = (f"{name}: {', '.join(self._lines(seat))}" for seat, name in enumerate(NAMES))
        return [*super().speech(), *keys]
