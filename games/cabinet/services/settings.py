"""The player's settings: what they are, and how they take effect."""

from collections.abc import Mapping
from typing import NamedTuple

from games.cabinet.services.saves.store import Saves
from games.cabinet.setup import DEFAULT_MODE, Setup
from games.engine.bindings import Bindings
from games.engine.game import Game
from games.engine.host import Host
from games.engine.input import Input
from games.engine.speaker import Speaker
from games.engine.wardrobe import Outfit


class Option(NamedTuple):
    name: str
    """The name under which the option is saved."""
    label: str
    values: tuple[str, ...]
    """The first value is the default."""
    meaning: str


_VOLUMES = ("100%", "75%", "50%", "25%", "0%")
_SPEEDS = ("100%", "90%", "80%", "70%", "60%", "50%")

MUSIC = Option("music", "Music", _VOLUMES, "How loud the tunes are")
EFFECTS = Option("effects", "Effects", _VOLUMES, "How loud the sounds are")
SPEED = Option("speed", "Speed", _SPEEDS, "Slowed games mark their scores")
MOTION = Option("motion", "Motion", ("system", "less", "full"), "Shakes, sparks and demos")
SCANLINES = Option("scanlines", "Scanlines", ("off", "on"), "The look of an old tube")
HAND = Option("hand", "Hand", ("right", "left"), "The side of the touch buttons")
SOUND = Option("sound", "Sound", ("on", "off"), "Off silences tunes and effects alike")
OPTIONS = (SOUND, MUSIC, EFFECTS, SPEED, MOTION, SCANLINES, HAND)


class Settings:
    def __init__(self, host: Host, saves: Saves, speaker: Speaker, input_: Input) -> None:
        self._host = host
        self._saves = saves
        self._speaker = speaker
        self._input = input_
        self.apply()

    @property
    def choices(self) -> Mapping[str, str]:
        return self._saves.choices

    def value(self, option: Option) -> str:
        chosen = self.choices.get(option.name, "")
        return chosen if chosen in option.values else option.values[0]

    def percent(self, option: Option) -> int:
        return int(self.value(option).removesuffix("%"))

    def step(self, option: Option) -> None:
        """Move an option on to its next value, or round to its first."""
        following = (option.values.index(self.value(option)) + 1) % len(option.values)
        self.choose({option.name: option.values[following]})

    def choose(self, choices: Mapping[str, str]) -> None:
        self._saves.choose(choices)
        self.apply()

    def apply(self) -> None:
        self._input.bindings = Bindings(self.choices)
        self._speaker.muted = self.value(SOUND) == "off"
        self._speaker.music_volume = self.percent(MUSIC) / 100
        self._speaker.effects_volume = self.percent(EFFECTS) / 100
        self._host.set_scanlines(self.value(SCANLINES) == "on")

    def toggle_fullscreen(self) -> None:
        self._host.toggle_fullscreen()

    @property
    def is_calm(self) -> bool:
        """The player wants less motion."""
        motion = self.value(MOTION)
        if motion == "system":
            return self._host.preferences().wants_less_motion
        return motion == "less"

    def outfit(self, game: Game) -> Outfit:
        wardrobe = game.load().wardrobe
        return wardrobe.outfit(self.choices) if wardrobe else {}

    def last_setup(self, game: Game) -> Setup:
        """A game in the mode that the player chose last."""
        mode_name = self.choices.get(f"mode/{game.name}", DEFAULT_MODE)
        return Setup(game, mode_name if mode_name in game.load().modes else DEFAULT_MODE)

    def remember_mode(self, setup: Setup) -> None:
        self.choose({f"mode/{setup.game.name}": setup.mode_name})
