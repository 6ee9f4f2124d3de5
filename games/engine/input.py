"""The state of the player's controls."""

from games.engine.actions import Held
from games.engine.bindings import Bindings
from games.engine.control_hints import Device, Hint


class Input:
    def __init__(self, device: Device) -> None:
        self.held: Held = {}
        self.bindings = Bindings({})
        self.device = device
        """The device that the player used last."""

    def words(self, hint: Hint) -> str:
        """A hint in the words that suit the device in hand."""
        return hint.words(self.device, self.bindings)

    def named(self, hint: Hint) -> str:
        """The same, after the device's name: `Keys: ← → move`."""
        return f"{'Gamepad' if self.device == 'pad' else self.device.title()}: {self.words(hint)}"
