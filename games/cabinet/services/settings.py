"""The player's settings: what they are, and how they take effect."""

from collections.abc import Mapping
from typing import NamedTuple

from games.cabinet.services.medals import PAINTS
from games.cabinet.services.saves.store import Saves
from games.cabinet.setup import DEFAULT_MODE, Setup
from games.engine.bindings import Bindings
from games.engine.game import Game
from games.engine.gfx.palette import Ramp
from games.engine.host import Abilities, Host
from games.engine.input import Input
from games.engine.speaker import Speaker
from games.engine.wardrobe import Outfit


class Option(NamedTuple):
    name: str
    """The name under which the option is saved."""
    values: tuple[str, ...]
    default: str


_VOLUMES = ("0%", "25%", "50%", "75%", "100%")
_OFF_ON = ("off", "on")

SOUND = Option("sound", _OFF_ON, "on")
MUSIC = Option("music", _VOLUMES, "100%")
EFFECTS = Option("effects", _VOLUMES, "100%")
SPEED = Option("speed", ("50%", "60%", "70%", "80%", "90%", "100%"), "100%")
MOTION = Option("motion", ("system", "less", "full"), "system")
SCANLINES = Option("scanlines", _OFF_ON, "off")
HAND = Option("hand", ("right", "left"), "right")
INSIGHT = Option("insight", _OFF_ON, "off")
VIBRATION = Option("vibration", _OFF_ON, "on")

FIRST_MODE = "arcade"
"""The mode that the lobby opens for a player who has chosen none."""


def look_choice(game: Game) -> str:
    return f"look/{game.name}"


def paint_choice(game: Game) -> str:
    return f"paint/{game.name}"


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
        return chosen if chosen in option.values else option.default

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

    @property
    def abilities(self) -> Abilities:
        return self._host.abilities()

    def vibrate(self, milliseconds: int) -> None:
        if self.value(VIBRATION) == "on":
            self._host.vibrate(milliseconds)

    def toggle_calm(self) -> None:
        """To choose what the system asks for is to follow the system again."""
        is_calm = not self.is_calm
        follows = is_calm == self._host.preferences().wants_less_motion
        self.choose({MOTION.name: "system" if follows else "less" if is_calm else "full"})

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

    def look(self, game: Game) -> str:
        """The name of the chosen look, or "" for the usual one."""
        chosen = self.choices.get(look_choice(game))
        return next((look.name for look in game.load().looks[1:] if look.name == chosen), "")

    def cabinet_colours(self, game: Game) -> Ramp:
        chosen = self.choices.get(paint_choice(game))
        return next((paint.ramp for paint in PAINTS if paint.name == chosen), None) or game.accent

    def last_setup(self, game: Game) -> Setup:
        """A game in the mode that the player chose last."""
        mode_name = self.choices.get(f"mode/{game.name}", FIRST_MODE)
        return Setup(game, mode_name if mode_name in game.mode_names else DEFAULT_MODE)

    def remember_mode(self, setup: Setup) -> None:
        self.choose({f"mode/{setup.game.name}": setup.mode_name})
