"""Shows two players their keys before they start."""

from games.cabinet.parts.game_panel import GamePanel
from games.cabinet.parts.match_area import SEAT_COLOURS
from games.cabinet.requests import PlayMatch
from games.cabinet.services.match import NAMES, has_pad, seat_hint
from games.cabinet.setup import Setup
from games.core.box import Box
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT, wrap
from games.engine.gfx.palette import INK, SILVER
from games.engine.host import Key
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.menu import GAP, column
from games.ui.widgets import Button

NAME_HEIGHT = 20


class MatchKeysScreen(GamePanel):
    name = "players"
    heading = "Two players"
    widest = 340

    def __init__(self, context: Context, setup: Setup) -> None:
        self._setup = Setup(setup.game, setup.mode_name, setup.seed, setup.level)
        start = Button("Start", context.asking(PlayMatch(self._setup)), "start", "play", "primary")
        super().__init__(context, setup.game, column(start))
        self._pads = list(context.input.pads)

    def update(self) -> None:
        super().update()
        if self._pads != self.context.input.pads:
            self._pads = list(self.context.input.pads)
            self.rearrange()

    def on_key(self, key: Key) -> bool:
        """The press by which a gamepad joins does nothing else, so both can join before Start."""
        return key.pad is not None and key.pad not in self._pads

    def lay_out(self, stage: Stage) -> int:
        is_by_touch = self.context.input.is_by_touch
        self.message = "The same game, side by side. " + (
            "Two cannot play by touch: connect a keyboard or two gamepads."
            if is_by_touch
            else "To play by gamepad, press a button on it."
        )
        return super().lay_out(stage)

    def _lines(self, seat: int) -> list[str]:
        keys = seat_hint(seat, self._setup.mode.control_hints.hint).split(", ")
        return [*keys, *[f"or gamepad {seat + 1}"] * has_pad(seat, self.context.input)]

    def _card_size(self) -> tuple[int, int]:
        width = (self.body.width - GAP) // 2
        texts = ("\n".join(self._lines(seat)) for seat in range(len(NAMES)))
        return width, NAME_HEIGHT + max(
            len(wrap(text, width - 6)) for text in texts
        ) * LINE_HEIGHT + 8

    def body_height(self) -> int:
        return super().body_height() + self._card_size()[1] + GAP

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        super().draw_body(canvas, body)
        first = Box(body.x, body.y + super().body_height(), *self._card_size())
        for seat, (name, colours) in enumerate(zip(NAMES, SEAT_COLOURS, strict=True)):
            card = first.moved(seat * (body.width - first.width), 0)
            canvas.rounded(colours.base, card)
            canvas.rounded(INK, card.grown(-1))
            canvas.text(name, card.centre[0], card.y + 6, colours.light, "centre")
            canvas.paragraph(
                "\n".join(self._lines(seat)), card.grown(-3).moved(0, NAME_HEIGHT), SILVER
            )

    def speech(self) -> list[str]:
        keys = (f"{name}: {', '.join(self._lines(seat))}" for seat, name in enumerate(NAMES))
        return [*super().speech(), *keys]
