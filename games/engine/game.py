"""All that the cabinet knows of a game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from games.core.controls import Controls
from games.core.errors import CoinlessError
from games.core.rules import Rules
from games.core.skill import Skill
from games.core.things import Grid, Thing
from games.engine.control_hints import ControlHints
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import Ramp
from games.engine.gfx.sprite import Sprite
from games.engine.prizes import Feat, Look, MedalScores
from games.engine.speaker import Speaker
from games.engine.view import View
from games.engine.wardrobe import Wardrobe
from games.engine.workshop import Workshop

COVER_SIZE = (64, 56)
POSTER_SIZE = (216, 132)
FIGURE_SIZE = (216, 84)

Illustration = Callable[[Canvas, int], None]
"""Draws a moving picture, given the ticks since it appeared."""

Command = Literal["start", "restart", "exit"]


class Autopilot(Protocol):
    def controls(self) -> Controls:
        """Look at the world, change nothing, and choose the next tick's controls."""


def no_autopilot(_world: object) -> Autopilot:
    """Stands for the autopilot of a mode that has none."""
    raise CoinlessError("this game has no autopilot; give it one, or play it with --bot FILE")


class Page(NamedTuple):
    """One page of instructions."""

    heading: str
    text: str
    figure: Illustration
    """The picture above the text, of FIGURE_SIZE."""


class Ending(NamedTuple):
    """The scene that follows a mode's last designed level. The game goes on after it."""

    last_level: int
    heading: str
    """A word or two, in at most 200 pixels of the logo's lettering."""
    text: str
    figure: Illustration
    """The scene itself, of POSTER_SIZE."""
    tune: str | None = None


class Mode(NamedTuple):
    """One set of rules, with the view and the autopilot that take its world."""

    rules: Rules
    new_view: Callable[[Any, Speaker], View[Any]]
    new_autopilot: Callable[[Any], Autopilot]
    control_hints: ControlHints
    pages: Sequence[Page]
    summary: str
    """How it differs from the game's other modes, in a line of at most 170 pixels."""
    new_skilled_pilot: Callable[[Any, Skill], Autopilot] | None = None
    """The autopilot at a chosen skill, by which the difficulty is measured."""
    earlier: tuple["Mode", ...] = ()
    """The mode under each of its earlier rules, for the replays that were made with them."""
    ending: Ending | None = None
    insight: str = ""
    """What `View.draw_insight` shows, to follow "Show", such as "the ball's course"."""

    @property
    def has_autopilot(self) -> bool:
        return self.new_autopilot is not no_autopilot


class GameContent(NamedTuple):
    """The part of a game that is loaded when it is opened."""

    modes: Mapping[str, Mode]
    logo: Callable[[], Sprite]
    """Draws the game's name, in at most 240 by 72 pixels."""
    poster: Illustration
    """The title screen's picture, of POSTER_SIZE."""
    toolbar: tuple[tuple[str, Command], ...] = ()
    """Labelled buttons that stay beside the field, but for a player by touch."""
    wardrobe: Wardrobe | None = None
    workshop: Workshop | None = None
    things: Callable[[Any], list[Thing]] | None = None
    """What a bot sees of a world of any of the game's modes, under any version of their rules."""
    grid: Callable[[Any], Grid] | None = None
    feats: Sequence[Feat] = ()
    looks: Sequence[Look] = ()
    """The first is the usual one, and each of the others is harder to earn than the last."""


class Game(NamedTuple):
    """The little that the lobby needs."""

    name: str
    """The game's name in commands and links, and that of its sounds and sprite sheet."""
    title: str
    tagline: str
    accent: Ramp
    cover: Callable[[], Sprite]
    """What its cabinet's screen shows, of COVER_SIZE."""
    load: Callable[[], GameContent]
    mode_names: tuple[str, ...] = ("classic", "arcade")
    """The names of the modes that `load` gives, which the lobby needs before it may call that."""
    badge: Callable[[], Sprite] | None = None
    """The logo on its cabinet, in at most 76 by 32 pixels. Without one, the title is lettered."""
    medals: Mapping[str, MedalScores] = {}
    """By mode. Earlier rules that score differently have their own, as under `arcade@1`."""
    tune: str | None = None
    """The music of its title screen."""

    def __hash__(self) -> int:
        return hash(self.name)
