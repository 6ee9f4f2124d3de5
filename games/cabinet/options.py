"""The settings that a player steps through."""

from collections.abc import Mapping
from typing import NamedTuple


class Option(NamedTuple):
    name: str
    """As it is saved."""
    label: str
    values: tuple[str, ...]
    """The first is the default."""
    meaning: str

    def value(self, choices: Mapping[str, str]) -> str:
        chosen = choices.get(self.name, "")
        return chosen if chosen in self.values else self.values[0]

    def percent(self, choices: Mapping[str, str]) -> int:
        return int(self.value(choices).removesuffix("%"))

    def stepped(self, choices: Mapping[str, str]) -> dict[str, str]:
        following = (self.values.index(self.value(choices)) + 1) % len(self.values)
        return {self.name: self.values[following]}


_VOLUMES = ("100%", "75%", "50%", "25%", "0%")
_SPEEDS = ("100%", "90%", "80%", "70%", "60%", "50%")

MUSIC = Option("music", "Music", _VOLUMES, "How loud the tunes are")
EFFECTS = Option("effects", "Effects", _VOLUMES, "How loud the sounds are")
SPEED = Option("speed", "Speed", _SPEEDS, "Slowed games mark their scores")
MOTION = Option("motion", "Motion", ("system", "less", "full"), "Shakes, sparks and demos")
SCANLINES = Option("scanlines", "Scanlines", ("off", "on"), "The look of an old tube")
HAND = Option("hand", "Hand", ("right", "left"), "The side of the touch buttons")
OPTIONS = (MUSIC, EFFECTS, SPEED, MOTION, SCANLINES, HAND)

SOUND = Option("sound", "Sound", ("on", "off"), "What the mute key switches")
