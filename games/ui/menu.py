"""Things to choose between, by keys or by pointer."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from games.core.box import Box
from games.core.controls import Way
from games.engine.actions import WAYS, Action
from games.engine.gfx.font import text_width
from games.engine.gfx.palette import Ramp
from games.engine.gfx.surface import Surface
from games.engine.host import Pointer
from games.engine.speaker import Speaker
from games.engine.stage import Stage
from games.ui.widgets import Button, Slider

GAP = 3
LEAST_BUTTON_HEIGHT = 22
SLIDER_REACH = 8


def button_height(stage: Stage) -> int:
    return max(stage.finger, LEAST_BUTTON_HEIGHT)


Rows = Sequence[Sequence[Button]]


def column(*buttons: Button) -> Rows:
    return [[button] for button in buttons]


def dealt(buttons: Sequence[Button], columns: int) -> Rows:
    """Rows of this length. A short last row spreads out."""
    return [buttons[at : at + columns] for at in range(0, len(buttons), columns)]


def line_up(row: Sequence[Button], box: Box) -> None:
    """Share a box between buttons, side by side. An icon button is square, unless all are icons."""
    wide = [button for button in row if button.style != "icon"] or row
    room = box.width + GAP - (len(row) - len(wide)) * (box.height + GAP)
    pitches = (
        right - left
        for left, right in pairwise(room * at // len(wide) for at in range(len(wide) + 1))
    )
    x = box.x
    for button in row:
        pitch = next(pitches) if button in wide else box.height + GAP
        button.box, x = Box(x, box.y, pitch - GAP, box.height), x + pitch


def line_up_by_words(row: Sequence[Button], box: Box) -> None:
    """Share a box between buttons so that each has the same room around its words."""
    widths = [text_width(button.words) for button in row]
    spare, left = box.width + GAP - sum(widths), box.x
    for count, button in enumerate(row, start=1):
        right = box.x + sum(widths[:count]) + spare * count // len(row)
        button.box, left = Box(left, box.y, right - left - GAP, box.height), right


def stack(rows: Rows, first: Box) -> int:
    """Put rows one under another, each of the first's size. Gives the y of a further row."""
    for number, row in enumerate(rows):
        line_up(row, first.moved(0, number * (first.height + GAP)))
    return first.y + len(rows) * (first.height + GAP)


class Menu:
    def __init__(self, speaker: Speaker, rows: Rows) -> None:
        self.set_rows(rows)
        self.focus = self.buttons[0]
        self.pressed: Button | None = None
        self.is_list = False
        """Every direction steps through the buttons in order, however they are laid out."""
        self._pressed_x = 0
        self._speaker = speaker

    def set_rows(self, rows: Rows) -> None:
        self.rows = rows
        self.buttons = [button for row in rows for button in row]

    def height(self, stage: Stage) -> int:
        return len(self.rows) * (button_height(stage) + GAP) - GAP

    def arrange(self, stage: Stage, x: int, y: int, width: int) -> None:
        stack(self.rows, Box(x, y, width, button_height(stage)))

    def at(self, x: int, y: int) -> Button | None:
        return next((button for button in self.buttons if button.box.contains(x, y)), None)

    def step(self, places: int) -> None:
        """Move the focus along the buttons, however they are laid out."""
        self._look_at(self.buttons[(self.buttons.index(self.focus) + places) % len(self.buttons)])

    def on_action(self, action: Action) -> None:
        way, focus = WAYS.get(action), self.focus
        if way and way.dx and isinstance(focus, Slider):
            self._slide(focus, focus.step() + way.dx)
        elif way and self.is_list:
            self.step(way.dx + way.dy)
        elif way:
            self._look_at(self._neighbour(way))
        elif action in (Action.CONFIRM, Action.ACT):
            self._choose(focus, focus.act)

    def on_pointer(self, pointer: Pointer) -> bool:
        """A button acts when a press ends where it began. Tells whether the pointer is on one."""
        under, pressed = self.at(pointer.x, pointer.y), self.pressed
        if pointer.phase == "down":
            self.pressed, self._pressed_x = under, pointer.x
            self.focus = under or self.focus
            return under is not None
        if isinstance(pressed, Slider):
            is_on_track = self._pressed_x >= pressed.track.x - SLIDER_REACH
            is_dragged = pressed.follows_drag and abs(pointer.x - self._pressed_x) > GAP
            if is_on_track and (pointer.phase == "up" or is_dragged):
                self._slide(pressed, pressed.step_at(pointer.x))
        elif pointer.phase == "move":
            self._look_at(under or self.focus)
        elif pointer.phase == "up" and under and under is pressed:
            self.pressed = None
            self._choose(under, under.press)
        if pointer.phase != "move":
            self.pressed = None
        return under is not None

    def _slide(self, slider: Slider, step: int) -> None:
        if slider.move_to(step):
            self._speaker.play("cabinet/move")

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

    def _choose(self, button: Button, act: Callable[[], None]) -> None:
        act()
        self._speaker.play(f"cabinet/{button.sound}")  # Afterwards, at any volume just chosen.

    def draw(self, surface: Surface, accent: Ramp, shows_focus: bool = True) -> None:
        for button in self.buttons:
            button.draw(
                surface, accent, shows_focus and button is self.focus, button is self.pressed
            )
