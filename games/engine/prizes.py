"""What a game offers to be earned: medals for scores, feats, and the looks that they unlock."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, NamedTuple

from games.core.world import World
from games.engine.gfx.sprite import Sprite

METALS = ("bronze", "silver", "gold")
LOOK_SIZE = (44, 26)

MedalScores = tuple[int, int, int]
"""The least score for each of METALS."""


class Feat(NamedTuple):
    """Something worth doing in one run, which teaches a part of the game."""

    key: str
    """The name under which it is saved, in small letters. It must never change."""
    words: str
    """What to do, in at most 220 pixels, such as "Eat 4 ghosts on one power dot"."""
    goal: int
    measure: Callable[[Any, int], int]
    """How far the run has come, given the world and the last answer, which starts at 0.

    It is asked after each tick that has events, and must change nothing.
    """
    mode_names: tuple[str, ...] = ("arcade", "rush")
    """It can be done under the newest rules of these modes."""


def count_events(world: World, kind: StrEnum) -> int:
    """How many events of this kind the last tick had, for a feat's `measure`."""
    return sum(event.kind is kind for event in world.events)


class Look(NamedTuple):
    """A way for the player's figure to look. A view finds the chosen one's name in `View.look`."""

    name: str
    picture: Callable[[], Sprite]
    """The figure, within LOOK_SIZE."""
