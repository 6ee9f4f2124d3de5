"""Things to choose between, by keys or by pointer."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from games.cabinet.widgets.decor import draw_button, draw_cursor
from games.core.box import Box
from games.core.controls import Way
from games.engine.actions import WAYS, Action
from games.engine.gfx.palette import WHITE, Ramp
from games.engine.gfx.surface import Surface
from games.engine.host import Pointer, Status
from games.engine.run import Setup
from games.engine.scene import Scene
from games.engine.speaker import Speaker
from games.engine.stage import Stage

if TYPE_CHECKING:
    from games.cabinet.cabinet import Cabinet

GAP = 3
LEAST_BUTTON_HEIGHT = 21


def button_height(stage: Stage) -> int:
    return max(stage.finger, LEAST_BUTTON_HEIGHT)


class Choice:
    def __init__(self, label: str, act: Callable[[], None], sound: str = "confirm") -> None:
        self.label = label
        self.act = act
        self.sound = sound
        self.box = Box(0, 0, 0, 0)
        self.tint: Ramp | None = None
        """A colour that it keeps whether or not it has the focus."""


Rows = Sequence[Sequence[Choice]]


def column(*choices: Choice) -> Rows:
    return [[choice] for choice in choices]


def line_up(row: Sequence[Choice], box: Box) -> None:
    """Share a box between buttons, side by side."""
    edges = [box.x + (box.width + GAP) * at // len(row) for at in range(len(row) + 1)]
    for choice, (left, right) in zip(row, pairwise(edges), strict=True):
        choice.box = Box(left, box.y, right - left - GAP, box.height)


class Menu:
    def __init__(self, speaker: Speaker, rows: Rows) -> None:
        self.rows = rows
        self.choices = [choice for row in rows for choice in row]
        self.focus = self.choices[0]
        self.pressed: Choice | None = None
        self._speaker = speaker

    def flow(self, columns: int) -> None:
        """Deal the choices into rows of this length. A short last row spreads out."""
        self.rows = [self.choices[at : at + columns] for at in range(0, len(self.choices), columns)]

    def height(self, stage: Stage) -> int:
        return len(self.rows) * (button_height(stage) + GAP) - GAP

    def arrange(self, stage: Stage, x: int, y: int, width: int) -> None:
        """Stack the rows from a top left corner."""
        height = button_height(stage)
        for number, row in enumerate(self.rows):
            line_up(row, Box(x, y + number * (height + GAP), width, height))

    def at(self, x: int, y: int) -> Choice | None:
        return next((choice for choice in self.choices if choice.box.contains(x, y)), None)

    def step(self, places: int) -> None:
        """Move the focus along the choices, however they are laid out."""
        self._look_at(self.choices[(self.choices.index(self.focus) + places) % len(self.choices)])

    def on_press(self, button: Action) -> None:
        if button in WAYS:
            self._look_at(self._neighbour(WAYS[button]))
        elif button in (Action.CONFIRM, Action.ACT):
            self._choose(self.focus)

    def on_pointer(self, pointer: Pointer) -> bool:
        """A choice is made when a press ends where it began. Tells whether it was on a choice."""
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

    def _neighbour(self, way: Way) -> Choice:
        """The next in the row, or the nearest in the next line up or down. Both go round."""
        if way.dx:
            row = next(row for row in self.rows if self.focus in row)
            return row[(row.index(self.focus) + way.dx) % len(row)]
        x, y = self.focus.box.centre

        def distance(choice: Choice) -> tuple[bool, int, int]:
            along = (choice.box.centre[1] - y) * way.dy
            return along < 0, along, choice.box.distance(x - GAP, choice.box.y)

        others = (choice for choice in self.choices if choice.box.centre[1] != y)
        return min(others, key=distance, default=self.focus)

    def _look_at(self, choice: Choice) -> None:
        if choice is not self.focus:
            self.focus = choice
            self._speaker.play("cabinet/move")

    def _choose(self, choice: Choice) -> None:
        choice.act()
        self._speaker.play(f"cabinet/{choice.sound}")  # Afterwards, at any volume just chosen.

    def draw(self, surface: Surface, accent: Ramp, tick: int) -> None:
        for choice in self.choices:
            lit = choice.tint or (accent if choice is self.focus else None)
            if choice.tint and choice is self.focus:
                surface.rounded(WHITE, choice.box.grown(1))
            draw_button(surface, choice.box, choice.label, lit, choice is self.pressed)
        draw_cursor(surface, self.focus.box, tick)


class MenuScene(Scene):
    """A screen that is a menu and its surroundings."""

    def __init__(self, cabinet: "Cabinet", rows: Rows) -> None:
        self.cabinet = cabinet
        self.menu = Menu(cabinet.speaker, rows)
        self.tick = 0

    def back(self) -> None:
        """What the pause button does here."""
        self.cabinet.pop()

    def on_press(self, button: Action) -> None:
        if button is Action.PAUSE:
            self.cabinet.speaker.play("cabinet/back")
            self.back()
        else:
            self.menu.on_press(button)

    def on_pointer(self, pointer: Pointer) -> None:
        self.menu.on_pointer(pointer)

    def on_blur(self) -> None:
        self.menu.pressed = None

    def update(self) -> None:
        self.tick += 1

    def speech(self) -> list[str]:
        return [self.name.title(), self.menu.focus.label]


class GameMenuScene(MenuScene):
    """A menu screen that belongs to one game, outside a run."""

    def __init__(self, cabinet: "Cabinet", setup: Setup, rows: Rows) -> None:
        super().__init__(cabinet, rows)
        self.setup = setup

    def tune(self) -> str:
        return self.setup.game.name

    def status(self) -> Status:
        return self.setup.status()
