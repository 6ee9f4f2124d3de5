"""The screen on which a player signs a line of the top ten."""

from functools import partial

from games.cabinet.parts.game_panel import GamePanel
from games.cabinet.services.saves.document import Entry
from games.cabinet.services.saves.store import Saves
from games.core.box import Box, clamp
from games.engine.game import Game
from games.engine.host import Key
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.menu import GAP, button_height, dealt, line_up
from games.ui.widgets import Button, LetterBox

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
INITIALS = 3
BOX_HEIGHT = 34


class InitialsScreen(GamePanel):
    """Letters are typed, or picked from a grid."""

    name = "initials"
    heading = "Initials"
    widest = 418

    def __init__(self, context: Context, saves: Saves, game: Game, entry: Entry | None) -> None:
        self._saves = saves
        self._entry = entry
        self.box = LetterBox("Initials", INITIALS, self._finish)
        self._done = Button("OK", self._finish, icon="check", style="primary")
        self._first_row = [
            self.box,
            Button("Erase", self._erase, "back", "erase"),
            self._done,
        ]
        self._letters = [Button(letter, partial(self._add, letter), "move") for letter in LETTERS]
        super().__init__(context, game, [self._first_row, self._letters])
        self.message = "Three letters for the top ten"
        if context.input.device == "pad":
            self.menu.focus = self._letters[0]

    def _add(self, letter: str) -> None:
        self.box.change(self.box.value[: INITIALS - 1] + letter)
        if len(self.box.value) == INITIALS:
            self.menu.focus = self._done

    def _erase(self) -> None:
        self.box.change(self.box.value[:-1])

    def _finish(self) -> None:
        if self.box.value:
            self._saves.sign(self.box.value, self._entry)
        self.back()

    def on_key(self, key: Key) -> bool:
        """A key gives the letter that it types, or in another script that of its place."""
        is_letter_key = key.code.startswith("Key")
        is_latin = key.text and key.text.isascii()
        letter = key.text.upper() if is_latin else key.code[-1:] * is_letter_key
        if key.code == "Backspace":
            self._erase()
        elif letter and letter in LETTERS:
            self._add(letter)
            self.menu.focus = self.box
        else:
            return is_letter_key
        self.context.speaker.play("cabinet/move")
        return True

    def lay_out_body(self, stage: Stage) -> int:
        side, body = button_height(stage), self.body.moved(0, self.body_height())
        columns = clamp((body.width + GAP) // (side + GAP), 1, 9)
        grid = dealt(self._letters, columns)
        self.set_rows([self._first_row, *grid])
        height = max(side, BOX_HEIGHT)
        line_up(self._first_row, body._replace(height=height))
        pitch, top = (body.width + GAP) // columns, body.y + height + 2 * GAP
        for number, row in enumerate(grid):
            x = body.centre[0] - (pitch * len(row) - GAP) // 2
            line_up(row, Box(x, top + number * (side + GAP), pitch * len(row) - GAP, side))
        return top + len(grid) * (side + GAP)
