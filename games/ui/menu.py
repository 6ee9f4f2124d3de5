"""Things to choose between, by keys or by pointer."""

from collections.abc import Sequence
from itertools import pairwise

from games.core.box import Box
from games.core.controls import Way
from games.engine.actions import WAYS, Action
from games.engine.gfx.palette import WHITE, Ramp
from games.engine.gfx.surface import Surface
from games.engine.host import Pointer
from games.engine.speaker import Speaker
from games.engine.stage import Stage
from games.ui.decor import draw_button, draw_cursor
from games.ui.widgets import Button

GAP = 3
LEAST_BUTTON_HEIGHT = 21


def button_height(stage: Stage) -> int:
    return max(stage.finger, LEAST_BUTTON_HEIGHT)


Rows = Sequence[Sequence[Button]]


def column(*buttons: Button) -> Rows:
    return [[button] for button in buttons]


def line_up(row: Sequence[Button], box: Box) -> None:
    """Share a box between buttons, side by side."""
    edges = [box.x + (box.width + GAP) * at // len(row) for at in range(len(row) + 1)]
    for button, (left, right) in zip(row, pairwise(edges), strict=True):
        button.box = Box(left, box.y, right - left - GAP, box.height)


class Menu:
    def __init__(self, speaker: Speaker, rows: Rows) -> None:
        self.rows = rows
        self.buttons = [button for row in rows for button in row]
        self.focus = self.buttons[0]
        self.pressed: Button | None = None
        self._speaker = speaker

    def flow(self, columns: int) -> None:
        """Deal the buttons into rows of this length. A short last row spreads out."""
        self.rows = [self.buttons[at : at + columns] for at in range(0, len(self.buttons), columns)]

    def height(self, stage: Stage) -> int:
        return len(self.rows) * (button_height(stage) + GAP) - GAP

    def arrange(self, stage: Stage, x: int, y: int, width: int) -> None:
        """Stack the rows from a top left corner."""
        height = button_height(stage)
        for number, row in enumerate(self.rows):
            line_up(row, Box(x, y + number * (height + GAP), width, height))

    def at(self, x: int, y: int) -> Button | None:
        return next((button for button in self.buttons if button.box.contains(x, y)), None)

    def step(self, places: int) -> None:
        """Move the focus along the buttons, however they are laid out."""
        self._look_at(self.buttons[(self.buttons.index(self.focus) + places) % len(self.buttons)])

    def on_action(self, action: Action) -> None:
        if action in WAYS:
            self._look_at(self._neighbour(WAYS[action]))
        elif action in (Action.CONFIRM, Action.ACT):
            self._choose(self.focus)

    def on_pointer(self, pointer: Pointer) -> bool:
        """A button acts when a press ends where it began. Tells whether the pointer is on one."""
        under = self.at(pointer.x, pointer.y)
        if pointer.phase == "down":
            self.pressed = under
            self.focus = under or self.focus
        elif pointer.phase == "move":
            self._look_at(under or self.focus)
        else:
            pressed, self.pressed = self.pressed, None
            if pointer.phase == "up" and under and under is pressed:
                self._choose(under)
        return under is not None

    def _neighbour(self, way: Way) -> Button:
        """The next in the row, or the nearest in the next line up or down. Both go round."""
        if way.dx:
            row = next(row for row in self.rows if self.focus in row)
            return row[(row.index(self.focus) + way.dx) % len(row)]
        x, y = self.focus.box.centre

        def distance(button: Button) -> tuple[bool, int, int]:
            along = (button.box.centre[1] - y) * way.dy
            return along < 0, along, button.box.distance(x - GAP, button.box.y)

        others = (button for button in self.buttons if button.box.centre[1] != y)
        return min(others, key=distance, default=self.focus)

    def _look_at(self, button: Button) -> None:
        if button is not self.focus:
            self.focus = button
            self._speaker.play("cabinet/move")

    def _choose(self, button: Button) -> None:
        button.act()
        self._speaker.play(f"cabinet/{button.sound}")  # Afterwards, at any volume just chosen.

    def draw(self, surface: Surface, accent: Ramp, tick: int) -> None:
        for button in self.buttons:
            lit = button.tint or (accent if button is self.focus else None)
            if button.tint and button is self.focus:
                surface.rounded(WHITE, button.box.grown(1))
            draw_button(
                surface, button.box, button.text or button.label, lit, button is self.pressed
            )
        draw_cursor(surface, self.focus.box, tick)
