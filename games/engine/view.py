"""The shape of every game's view: it shows a world, and never changes it."""

from abc import ABC, abstractmethod
from enum import StrEnum
from typing import Generic, NamedTuple, Self, TypeVar

from games.core.box import clamp
from games.core.world import Event, World
from games.engine.control_hints import Hint
from games.engine.effects import Effects
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.sprite import Sprite
from games.engine.speaker import Speaker
from games.engine.stage import Size
from games.engine.wardrobe import Outfit

W = TypeVar("W", bound=World)


class Gauge(NamedTuple):
    """An entry in the status pane. With an icon, the value is how many of it there are."""

    label: str
    value: int | str
    icon: Sprite | None = None


class View(ABC, Generic[W]):
    size: Size
    """The field in art pixels: at most 352 wide, so that text stays readable on a phone."""

    most_height: int | None = None
    """How tall the field can be drawn, if it can be taller than it first is. See `set_height`."""

    hits: tuple[StrEnum, ...] = ()
    """The events that a phone marks with a light tap. Whatever shakes the field is felt anyway."""

    def __init__(self, world: W, speaker: Speaker) -> None:
        self.world = world
        self.speaker = speaker
        self.effects = Effects()
        self.shown_ticks = world.tick
        """The clock of whatever is only for show."""
        self.outfit: Outfit = {}
        """The colours of the game's wardrobe, which the cabinet sets before the first drawing."""
        self.look = ""
        """The name of the look that the player has chosen, or "". It is set likewise."""

    def update(self) -> None:
        """Move on whatever is only for show. This goes on while the rules are frozen or over."""
        self.shown_ticks += 1
        self.effects.update()

    def set_height(self, height: int) -> None:
        """Draw the field this tall from now on: from its first height up to `most_height`.

        Only the picture changes. The rules, and the width of the field, stay as they are.
        """
        self.size = (self.size[0], height)

    def within_sides(self, x: int, margin: int) -> int:
        """The nearest place to `x` where something that reaches `margin` each way is all seen."""
        return clamp(x, margin, self.size[0] - margin)

    @abstractmethod
    def react(self, event: Event) -> None:
        """Turn an event into sound and effects."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw the field. The effects are drawn over it afterwards."""

    @abstractmethod
    def draw_player(self, canvas: Canvas) -> None:
        """Draw the player's figure alone, as it is shown to a rival."""

    def draw_rival(self, canvas: Canvas, rival: Self) -> None:
        """Draw the player of another run of the same game into this field."""
        rival.draw_player(canvas)

    def draw_insight(self, canvas: Canvas) -> None:
        """Draw what the game is thinking over the field, for a player who is practising."""

    def player_x(self) -> int:
        """Where a drag takes hold of the player's figure, in a game that aims."""
        return self.size[0] // 2

    def act_label(self, usual: str) -> str:
        """What the action button does now, or "" if it does nothing."""
        return usual

    def prompt(self) -> Hint | None:
        """What the game is waiting for the player to do."""
        return None

    @abstractmethod
    def gauges(self) -> list[Gauge]:
        """Up to two things that the status pane shows after the score and the best."""

    def tune(self) -> str | None:
        """The music that fits this moment."""
        return None

    @abstractmethod
    def verdict(self) -> str:
        """A short sentence on how the game ended."""
