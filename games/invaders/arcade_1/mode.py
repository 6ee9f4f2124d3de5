"""Joins the parts of version 1 of Arcade. Each is imported only when an old run needs it."""

from collections.abc import Sequence
from typing import Any

from games.core.rules import Rules
from games.core.skill import EXPERT, Skill
from games.core.world import World
from games.engine.game import Autopilot, Mode, Page
from games.engine.speaker import Speaker
from games.engine.view import View
from games.invaders.base_rules import SCHEME
from games.invaders.mode import CONTROL_HINTS


def _new_world(seed: int) -> World:
    from games.invaders.arcade_1.rules import new_game

    return new_game(seed)


def _new_view(world: Any, speaker: Speaker) -> View[Any]:
    from games.invaders.arcade_1.view import ArcadeView

    return ArcadeView(world, speaker)


def _new_pilot(world: Any, skill: Skill = EXPERT) -> Autopilot:
    from games.invaders.arcade_1 import autopilot

    return autopilot.Autopilot(world, skill)


def _pages() -> tuple[Page, ...]:
    from games.invaders.arcade_1.guide import PAGES

    return PAGES


class _Pages(Sequence[Page]):
    def __len__(self) -> int:
        return len(_pages())

    def __getitem__(self, index: Any) -> Any:
        return _pages()[index]


MODE = Mode(
    Rules("invaders", "arcade", _new_world, SCHEME),
    _new_view,
    _new_pilot,
    CONTROL_HINTS,
    _Pages(),
    "Bunkers, divers and a boss",
    new_skilled_pilot=_new_pilot,
)
