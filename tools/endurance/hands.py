"""A monkey's keys, gamepads, mouse and fingers, which do only what real ones can."""

from games.core.controls import Controls
from games.core.rng import Rng
from games.engine.actions import WAYS
from games.engine.bindings import DEFAULTS
from games.engine.host import Key, Pad, PadUnplugged, Pointer
from games.engine.pads import BUTTONS
from tools.endurance.host import MeddledHost

ARROWS = {way: DEFAULTS["keys"][button].split()[0] for button, way in WAYS.items()}
PLAY_KEYS = (*ARROWS.values(), "Space", "KeyW", "KeyA", "KeyS", "KeyD", "KeyR")
OTHER_KEYS = ("Enter", "Escape", "KeyP", "KeyM", "KeyF", "Home", "End", "Minus", "Equal", "F7", "")
PLAY_BUTTONS = ("PadA", "PadX", "PadY", "PadUp", "PadDown", "PadLeft", "PadRight")
TILTS = (0, 0, -100, 100, -40, 55)


class Hands:
    def __init__(self, host: MeddledHost, rng: Rng) -> None:
        self._host = host
        self._rng = rng
        self._keys: list[str] = []
        self._pads: dict[int, Pad] = {}
        self._pointers: dict[int | None, Pointer] = {}

    def key(self, code: str, down: bool) -> None:
        if down != (code in self._keys):
            self._keys = [*self._keys, code] if down else [k for k in self._keys if k != code]
            self._host.events.append(Key(code, down))

    def press(self, code: str) -> None:
        for down in (False, True, False):
            self.key(code, down)

    def click(self, x: int, y: int) -> None:
        """At a place in art pixels, by mouse or by finger."""
        scale, finger = self._host.stage.scale, self._rng.choice((None, 9))
        place = (round((x + 0.5) * scale), round((y + 0.5) * scale), finger)
        self._host.events += [Pointer("down", *place), Pointer("up", *place)]

    def obey(self, controls: Controls, field_x: int) -> None:
        """Pass on what an autopilot wants."""
        for way, code in ARROWS.items():
            if way is controls.tapped:
                self.press(code)
            self.key(code, way is controls.held)
        self.key("Space", controls.act)
        if controls.aim is not None:
            x = round((field_x + controls.aim + 0.5) * self._host.stage.scale)
            self._host.events.append(Pointer("move", x, 0))

    def fiddle_with_keys(self, is_wild: bool) -> None:
        code = self._rng.choice(PLAY_KEYS + OTHER_KEYS * is_wild)
        self.key(code, code not in self._keys)

    def fiddle_with_pads(self, is_wild: bool) -> None:
        rng, number = self._rng, self._rng.below(2)
        bit = 1 << BUTTONS.index(rng.choice(BUTTONS if is_wild else PLAY_BUTTONS))
        buttons = self._pads.pop(number, Pad(number)).buttons ^ bit
        if is_wild and not rng.below(20):
            self._host.events.append(PadUnplugged(number))
        else:
            self._pads[number] = Pad(number, buttons, rng.choice(TILTS), rng.choice(TILTS))
            self._host.events.append(self._pads[number])

    def fiddle_with_mouse(self, is_wild: bool) -> None:
        self._fiddle_with_pointer(None, is_wild)

    def fiddle_with_fingers(self, is_wild: bool) -> None:
        self._fiddle_with_pointer(self._rng.below(4), is_wild)

    def _fiddle_with_pointer(self, finger: int | None, is_wild: bool) -> None:
        """A wild one may be dragged right out of the window."""
        rng, screen = self._rng, self._host.screen
        x, y = rng.below(screen.width + 1), rng.below(screen.height + 1)
        last = self._pointers.pop(finger, None)
        if last is None:
            is_hovering = finger is None and rng.below(2)
            pointer = Pointer("move" if is_hovering else "down", x, y, finger)
        elif rng.below(3):
            far = 2000 if is_wild else 60
            x, y = (at + rng.below(2 * far + 1) - far for at in (last.x, last.y))
            pointer = Pointer("move", x, y, finger)
        else:
            pointer = last._replace(phase="up" if rng.below(6) else "cancel")
        if pointer.phase == "down" or (last and pointer.phase == "move"):
            self._pointers[finger] = pointer
        self._host.events.append(pointer)

    def let_go(self) -> None:
        self._host.events += [
            *(Key(code, False) for code in self._keys),
            *(Pad(number) for number in self._pads),
            *(pointer._replace(phase="up") for pointer in self._pointers.values()),
        ]
        self._keys, self._pads, self._pointers = [], {}, {}
