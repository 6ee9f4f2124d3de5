"""The things that a player presses, moves or types in."""

from collections.abc import Callable, Sequence
from typing import Literal

from games.core.box import Box, clamp
from games.engine.gfx.font import text_width
from games.engine.gfx.palette import Ramp
from games.engine.gfx.surface import Surface
from games.engine.host import MOST_FILE_BYTES, Control, Role
from games.engine.widget import Widget
from games.ui import widget_art as art

Style = Literal["plain", "primary", "icon"]
"""A primary button is the obvious next step. An icon button shows no words."""


class Button(Widget):
    role: Role = "button"

    def __init__(
        self,
        label: str,
        act: Callable[[], None],
        sound: str = "confirm",
        icon: str = "",
        style: Style = "plain",
    ) -> None:
        """`icon` is a name in assets/sprites/icons.txt."""
        super().__init__(label)
        self.act = act
        self.sound = sound
        self.icon = icon
        self.style = style
        self.text = ""
        """What is written on the button, if that is shorter than its label."""
        self.tint: Ramp | None = None
        """A colour that the button has in place of its screen's."""
        self.is_idle = False
        """The button has nothing to do just now, and is drawn grey."""

    @property
    def words(self) -> str:
        return "" if self.style == "icon" else self.text or self.label

    @property
    def is_clipped(self) -> bool:
        """The button is too narrow for its words."""
        return text_width(self.words) > self.box.width - art.PADDING

    def press(self) -> None:
        self.act()

    def draw(self, surface: Surface, accent: Ramp, has_focus: bool, is_down: bool) -> None:
        is_filled = self.style == "primary" or self.tint is not None
        look = art.Look(
            art.IDLE if self.is_idle else self.tint or accent, is_filled, has_focus, is_down
        )
        x, y, width, height = self.box
        surface.draw(art.button(width, height, self.words, self.icon, look), x, y)


class Tab(Button):
    """One of a row of buttons, of which exactly one is chosen."""

    role = "tab"
    is_on = False

    def control(self, has_focus: bool) -> Control:
        return super().control(has_focus)._replace(is_on=self.is_on)

    def draw(self, surface: Surface, accent: Ramp, has_focus: bool, is_down: bool) -> None:
        look = art.Look(accent, self.is_on, has_focus, is_down)
        surface.draw(art.tab(*self.box[2:], self.words, look), *self.box[:2])


class Toggle(Button):
    """A button that is on or off, however it is drawn."""

    role = "switch"

    def __init__(
        self, label: str, icon: str, is_on: Callable[[], bool], flip: Callable[[], None]
    ) -> None:
        super().__init__(label, flip, "move", icon)
        self.is_on = is_on

    def control(self, has_focus: bool) -> Control:
        return super().control(has_focus)._replace(is_on=self.is_on())


class Switch(Toggle):
    @property
    def is_clipped(self) -> bool:
        return text_width(self.label) > self.box.width - art.LABEL_LEFT - art.SWITCH_WIDTH - 6

    def draw(self, surface: Surface, accent: Ramp, has_focus: bool, is_down: bool) -> None:
        look = art.Look(accent, self.is_on(), has_focus, False)
        surface.draw(art.switch(*self.box[2:], self.label, self.icon, look), *self.box[:2])


class Slider(Button):
    """A knob on a track, which stands at one of some named steps."""

    role = "slider"
    follows_drag = True

    def __init__(
        self,
        label: str,
        icon: str,
        steps: Sequence[str],
        step: Callable[[], int],
        set_step: Callable[[int], None],
    ) -> None:
        super().__init__(label, lambda: set_step((step() + 1) % len(self.steps)), "move", icon)
        self.steps = steps
        self.step = step
        self._set_step = set_step

    @property
    def track(self) -> Box:
        return art.slider_track(*self.box[2:], bool(self.icon)).moved(*self.box[:2])

    @property
    def is_clipped(self) -> bool:
        return text_width(self.label) > self.track.x - self.box.x - art.LABEL_LEFT - 4

    def move_to(self, step: int) -> bool:
        """Tells whether the knob moved."""
        step = clamp(step, 0, len(self.steps) - 1)
        if has_moved := step != self.step():
            self._set_step(step)
        return has_moved

    def step_at(self, x: int) -> int:
        track = self.track
        return round((x - track.x) * (len(self.steps) - 1) / max(track.width, 1))

    def change(self, value: str) -> None:
        if value.isdecimal():
            self.move_to(int(value[:6]))

    def control(self, has_focus: bool) -> Control:
        step, most = self.step(), len(self.steps) - 1
        return super().control(has_focus)._replace(value=self.steps[step], step=step, most=most)

    def draw(self, surface: Surface, accent: Ramp, has_focus: bool, is_down: bool) -> None:
        look, step = art.Look(accent, True, has_focus, False), self.step()
        setting = (self.steps[step], step / max(len(self.steps) - 1, 1))
        surface.draw(art.slider(*self.box[2:], self.label, self.icon, setting, look), *self.box[:2])


class LetterBox(Button):
    """A few capital letters. In a page they are typed into a real input."""

    role = "textbox"

    def __init__(self, label: str, length: int, act: Callable[[], None]) -> None:
        super().__init__(label, act)
        self.length = length
        self.value = ""

    @property
    def is_clipped(self) -> bool:
        return self.length * art.LETTER_PITCH > self.box.width

    def press(self) -> None:
        """A click only gives the box the focus. Enter acts."""

    def change(self, value: str) -> None:
        self.value = "".join(each for each in value.upper() if "A" <= each <= "Z")[: self.length]

    def control(self, has_focus: bool) -> Control:
        return super().control(has_focus)._replace(value=self.value, most=self.length)

    def draw(self, surface: Surface, accent: Ramp, has_focus: bool, is_down: bool) -> None:
        look = art.Look(accent, False, has_focus, False)
        surface.draw(art.letters(*self.box[2:], self.value, self.length, look), *self.box[:2])


class TextBox(Button):
    """A line of text. In a page it is typed or pasted into a real input."""

    role = "textbox"

    def __init__(
        self, label: str, prompt: str, act: Callable[[], None], on_change: Callable[[str], None]
    ) -> None:
        """`on_change` is given the text as it was before."""
        super().__init__(label, act)
        self.text = prompt
        self.value = ""
        self._on_change = on_change

    def press(self) -> None:
        """A click only gives the box the focus. Enter acts."""

    def change(self, value: str) -> None:
        before, self.value = self.value, value
        self._on_change(before)

    def control(self, has_focus: bool) -> Control:
        return super().control(has_focus)._replace(value=self.value, most=MOST_FILE_BYTES)

    def draw(self, surface: Surface, accent: Ramp, has_focus: bool, is_down: bool) -> None:
        look = art.Look(accent, bool(self.value), has_focus, False)
        surface.draw(art.line(*self.box[2:], self.value[-60:] or self.text, look), *self.box[:2])
