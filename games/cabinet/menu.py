"""Things to choose between, by keys or by pointer."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from games.cabinet.decor import draw_button, draw_cursor
from games.engine.box import Box
from games.engine.buttons import WAYS, Button
from games.engine.controls import Way
from games.engine.gfx.palette import Ramp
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


class Menu:
    def __init__(self, speaker: Speaker, choices: Sequence[Choice]) -> None:
        self.choices = choices
        self.focus = choices[0]
        self.pressed: Choice | None = None
        self._speaker = speaker

    def height(self, stage: Stage, columns: int = 1) -> int:
        rows = -(-len(self.choices) // columns)
        return rows * (button_height(stage) + GAP) - GAP

    def arrange(self, stage: Stage, x: int, y: int, width: int, columns: int = 1) -> None:
        """Fill rows of `columns` from a top left corner. A short last row spreads out."""
        height = button_height(stage)
        for row, first in enumerate(range(0, len(self.choices), columns)):
            choices = self.choices[first : first + columns]
            pitch = (width + GAP) // len(choices)
            for column, choice in enumerate(choices):
                choice.box = Box(x + column * pitch, y + row * (height + GAP), pitch - GAP, height)

    def at(self, x: int, y: int) -> Choice | None:
        return next((choice for choice in self.choices if choice.box.contains(x, y)), None)

    def on_press(self, button: Button) -> None:
        if button in WAYS:
            self._look_at(self._neighbour(WAYS[button]))
        elif button in (Button.CONFIRM, Button.ACT):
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
        """The nearest choice that way, going round at the ends."""
        x, y = self.focus.box.centre

        def distance(choice: Choice) -> tuple[bool, int]:
            dx, dy = choice.box.centre[0] - x, choice.box.centre[1] - y
            along, across = dx * way.dx + dy * way.dy, abs(dx * way.dy + dy * way.dx)
            return along < 0, 2 * along + (3 if way.dy else 12) * across // 2

        def is_in_line(choice: Choice) -> bool:
            dx, dy = choice.box.centre[0] - x, choice.box.centre[1] - y
            return abs(dx * way.dx + dy * way.dy) > GAP

        return min(filter(is_in_line, self.choices), key=distance, default=self.focus)

    def _look_at(self, choice: Choice) -> None:
        if choice is not self.focus:
            self.focus = choice
            self._speaker.play("cabinet/move")

    def _choose(self, choice: Choice) -> None:
        self._speaker.play(f"cabinet/{choice.sound}")
        choice.act()

    def draw(self, surface: Surface, accent: Ramp, tick: int) -> None:
        for choice in self.choices:
            lit = accent if choice is self.focus else None
            draw_button(surface, choice.box, choice.label, lit, choice is self.pressed)
        draw_cursor(surface, self.focus.box, tick)


class MenuScene(Scene):
    """A screen that is a menu and its surroundings."""

    def __init__(self, cabinet: "Cabinet", choices: Sequence[Choice]) -> None:
        self.cabinet = cabinet
        self.menu = Menu(cabinet.speaker, choices)
        self.tick = 0

    def back(self) -> None:
        """What the pause button does here."""
        self.cabinet.pop()

    def on_press(self, button: Button) -> None:
        if button is Button.PAUSE:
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


class GameMenuScene(MenuScene):
    """A menu screen that belongs to one game, outside a run."""

    def __init__(self, cabinet: "Cabinet", setup: Setup, choices: Sequence[Choice]) -> None:
        super().__init__(cabinet, choices)
        self.setup = setup

    def tune(self) -> str:
        return self.setup.game.name

    def status(self) -> Status:
        return self.setup.status()
