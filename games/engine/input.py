"""The state of the player's controls."""

from games.engine.actions import WAYS, Held
from games.engine.bindings import Bindings
from games.engine.control_hints import DEVICE_NAMES, Device, Hint
from games.engine.host import Key


class Input:
    def __init__(self, device: Device) -> None:
        self.held: Held = {}
        self.down: dict[tuple[int | None, str], Key] = {}
        """Every key and gamepad button that is down, oldest first, whatever it is bound to."""
        self.pads: list[int | None] = []
        """The gamepads in the order in which they were first used. One unplugged leaves a gap."""
        self.fingers: set[int | None] = set()
        """The fingers that are on the screen. None stands for the mouse's button."""
        self.bindings = Bindings({})
        self.device = device
        """The device that the player used last."""

    @property
    def is_by_touch(self) -> bool:
        return self.device == "touch"

    def note_pad(self, number: int) -> None:
        """A gamepad that is new fills the first gap, so that no other changes hands."""
        if number in self.pads:
            return
        if None not in self.pads:
            self.pads.append(None)
        self.pads[self.pads.index(None)] = number

    def forget_pad(self, number: int) -> None:
        self.pads = [None if each == number else each for each in self.pads]

    def keep_only_directions(self) -> None:
        """A direction may be held from one screen to the next. Other presses must be made anew."""
        for holder in [holder for holder, action in self.held.items() if action not in WAYS]:
            del self.held[holder]

    def words(self, hint: Hint) -> str:
        """A hint in the words that suit the device in hand."""
        return hint.words(self.device, self.bindings)

    def named(self, hint: Hint, device: Device | None = None) -> str:
        """The same, or for another device, after the device's name: `Keys: ← → move`."""
        device = device or self.device
        return f"{DEVICE_NAMES[device]}: {hint.words(device, self.bindings)}"
