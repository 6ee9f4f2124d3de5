"""The base of a game in one file."""

from abc import abstractmethod
from collections import deque
from collections.abc import Mapping, Set
from enum import Enum, StrEnum
from typing import ClassVar

from games.core.controls import IDLE, Controls
from games.core.errors import CoinlessError
from games.core.links.codec import MOST_SCORE
from games.core.things import Thing
from games.core.world import Event, World
from games.engine.gfx.sprite import Sprite
from games.kit.drawing import Canvas, checked_colour

SOUNDS = {
    "blip": "breakout/wall",
    "coin": "pacman/fruit",
    "jump": "leap/hop-0",
    "shoot": "invaders/shoot",
    "crash": "breakout/blast",
}


class EventKind(StrEnum):
    SOUND = "sound"
    BURST = "burst"


class Game(World):
    """A game's state, rules and picture. Its class's name, in lower case, names it in links.

    The rules keep whole numbers in `self` and take chance from `self.rng` alone. They count
    `self.score`, and end the game by setting `self.outcome` to "won" or "lost".
    """

    tagline: ClassVar[str] = ""
    colour: ClassVar[str] = "blue"
    """The cabinet's."""
    size: ClassVar[tuple[int, int]] = (240, 240)
    """The field's, in art pixels."""
    aims: ClassVar[bool] = False
    """The player goes left and right or points across the field, instead of going four ways."""
    button: ClassVar[str] = ""
    """The label of the action button, if the game has one."""
    instructions: ClassVar[str] = ""
    tune: ClassVar[str | None] = None
    """The game of the arcade whose music it borrows."""
    version: ClassVar[int] = 1
    """Raise it with any change to the rules, so that older links are refused and not misplayed."""

    @abstractmethod
    def start(self) -> None:
        """Set up a new game."""

    @abstractmethod
    def advance(self, controls: Controls) -> None:
        """Play one tick. There are 60 in a second."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw the whole field, and change nothing."""

    def draw_player(self, canvas: Canvas) -> None:
        """Draw the player's figure alone, which a rival then sees faintly in a race."""

    def autopilot(self) -> Controls:
        """Choose the next tick's controls. A game that defines this has a demo."""
        return IDLE

    def things(self) -> list[Thing]:
        """What a bot sees."""
        return []

    def sound(self, name: str) -> None:
        """Play a sound, from `advance`."""
        if name not in SOUNDS:
            raise ValueError(f"there is no sound {name!r}; choose from {', '.join(SOUNDS)}")
        self.report(EventKind.SOUND, value=list(SOUNDS).index(name))

    def burst(self, x: float, y: float, colour: str) -> None:
        """Throw sparks from a place, from `advance`."""
        self.report(EventKind.BURST, round(x), round(y), ord(checked_colour(colour)))

    def step(self, controls: Controls) -> list[Event]:
        """A result that no link or record could hold is refused on the tick that makes it."""
        events, name = super().step(controls), type(self).__name__
        for field in ("score", "lives", "level"):
            value = getattr(self, field)
            if type(value) is not int or not 0 <= value < MOST_SCORE:
                raise CoinlessError(f"{name}.{field} is {value!r}, not a whole number from 0")
        if self.outcome not in (None, "won", "lost"):
            raise CoinlessError(f"{name}.outcome is {self.outcome!r}, not 'won' or 'lost'")
        return events

    def digest_values(self) -> tuple[object, ...]:
        """All that the game keeps in `self`."""
        kept = {name: value for name, value in vars(self).items() if name != "events"}
        return (_plain(kept, (self,)),)


def _plain(value: object, holders: tuple[object, ...]) -> object:
    """The value as a digest takes it. One that leads back to what holds it is left out."""
    if any(value is holder for holder in holders):
        return None
    within = (*holders, value)
    match value:
        case None | int() | str() | bytes() | range():
            return value
        case bytearray():
            return bytes(value)
        case float():
            return value.hex()
        case Enum():
            return value.name
        case Sprite():
            return value.pixels
        case Mapping():
            return frozenset((_plain(k, within), _plain(v, within)) for k, v in value.items())
        case Set():
            return frozenset(_plain(each, within) for each in value)
        case list() | tuple() | deque():
            return tuple(_plain(each, within) for each in value)
    slots = {name: getattr(value, name, None) for name in getattr(value, "__slots__", ())}
    return _plain(getattr(value, "__dict__", slots), within)
