"""The screen on which a player signs a line of the top ten."""

from functools import partial

from games.cabinet.parts.game_panel import GamePanel
from games.cabinet.services.saves.document import Entry
from games.cabinet.services.saves.store import Saves
from games.core.box import Box
from games.engine.game import Game
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import DUSK, WHITE
from games.engine.host import Key
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.widgets import Button

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
INITIALS = 3


class InitialsScreen(GamePanel):
    """Letters are picked from a grid, or typed."""

    name = "initials"
    heading = "Initials"
    widest = 300

    def __init__(self, context: Context, saves: Saves, game: Game, entry: Entry | None) -> None:
        letters = [Button(letter, partial(self._add, letter), "move") for letter in LETTERS]
        self._done = Button("OK", self._finish)
        super().__init__(context, game, [[*letters, Button("←", self._erase, "back"), self._done]])
        self.typed = ""
        self._saves = saves
        self._entry = entry

    def _add(self, letter: str) -> None:
        self.typed = self.typed[: INITIALS - 1] + letter
        if len(self.typed) == INITIALS:
            self.menu.focus = self._done

    def _erase(self) -> None:
        self.typed = self.typed[:-1]

    def _finish(self) -> None:
        if self.typed:
            self._saves.sign(self.typed, self._entry)
        self.back()

    def on_key(self, key: Key) -> bool:
        """A key gives the letter that it types, or in another script that of its place."""
        is_letter_key = key.code.startswith("Key")
        letter = (
            key.text.upper() if key.text.isascii() and key.text else key.code[-1] * is_letter_key
        )
        if key.code == "Backspace":
            self._erase()
        elif letter and letter in LETTERS:
            self._add(letter)
            self.menu.focus = self._done
        else:
            return is_letter_key
        self.context.speaker.play("cabinet/move")
        return True

    def arrange(self, stage: Stage) -> None:
        self.menu.flow(7 if stage.width > self.widest else 6)
        super().arrange(stage)

    def body_height(self) -> int:
        return 36

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        for place in range(INITIALS):
            x = body.centre[0] + 26 * (place - 1)
            is_next = place == len(self.typed)
            canvas.fill(WHITE if is_next else DUSK, Box(x - 10, body.y + 27, 20, 2))
            if place < len(self.typed):
                canvas.stand(logo(self.typed[place], 2, "6YYy", "o"), x, body.y + 25)

    def speech(self) -> list[str]:
        return [self.heading, self.typed, self.menu.focus.label]
