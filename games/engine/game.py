"""All that the cabinet knows of a game."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from games.engine.controls import Controls, Scheme
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import Ramp
from games.engine.gfx.sprite import Sprite
from games.engine.handling import Handling
from games.engine.levels import LevelFormat
from games.engine.skill import Skill
from games.engine.speaker import Speaker
from games.engine.wardrobe import Wardrobe

if TYPE_CHECKING:
    from games.engine.view import View
    from games.engine.world import World

COVER_SIZE = (64, 56)
POSTER_SIZE = (216, 132)
FIGURE_SIZE = (216, 84)

Illustration = Callable[[Canvas, int], None]
"""Draws a moving picture, given the ticks since it appeared."""

Command = Literal["start", "restart", "exit"]


class Autopilot(Protocol):
    def controls(self) -> Controls:
        """Look at the world, change nothing, and choose the next tick's controls."""


class Page(NamedTuple):
    """One page of instructions."""

    heading: str
    text: str
    figure: Illustration
    """Of FIGURE_SIZE."""


class Mode(NamedTuple):
    """One set of rules, with the view and the autopilot that take its world."""

    new_world: Callable[[int], "World"]
    new_view: Callable[[Any, Speaker], "View[Any]"]
    new_autopilot: Callable[[Any], Autopilot]
    scheme: Scheme
    handling: Handling
    pages: tuple[Page, ...]
    summary: str
    """How it differs from the game's other modes, in a line of at most 170 pixels."""
    levels: LevelFormat | None = None
    """How a player's own level is read and played, if the mode takes one."""
    new_skilled_pilot: Callable[[Any, Skill], Autopilot] | None = None
    """The autopilot at a chosen skill, by which the difficulty is measured."""
    rules_version: int = 1
    """Goes up with any change that would alter a replay."""
    earlier: tuple["Mode", ...] = ()
    """The mode under each of its earlier rules, for the replays that were made with them."""


class Cartridge(NamedTuple):
    """The part of a game that is loaded when it is opened."""

    modes: Mapping[str, Mode]
    logo: Callable[[], Sprite]
    """At most 240 by 72."""
    poster: Illustration
    """The title screen's picture, of POSTER_SIZE."""
    console: tuple[tuple[str, Command], ...] = ()
    """Labelled buttons that stay beside the field."""
    wardrobe: Wardrobe | None = None


class Game(NamedTuple):
    """The little that the lobby needs."""

    name: str
    """As in commands and links. The game's tune, sounds and sprite sheet go by it too."""
    title: str
    tagline: str
    accent: Ramp
    cover: Callable[[], Sprite]
    """What its cabinet's screen shows, of COVER_SIZE."""
    load: Callable[[], Cartridge]
