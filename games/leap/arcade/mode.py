"""Arcade's parts, put together for the cabinet. Those that only a run needs wait for one."""

from typing import TYPE_CHECKING

from games.engine.game import Autopilot, Mode
from games.engine.skill import EXPERT, Skill
from games.engine.speaker import Speaker
from games.leap.arcade.guide import PAGES
from games.leap.guide import HANDLING
from games.leap.journey import SCHEME

if TYPE_CHECKING:
    from games.leap.arcade.rules import ArcadeLeap
    from games.leap.arcade.scene import ArcadeView


def _new_world(seed: int, level: int = 1) -> "ArcadeLeap":
    from games.leap.arcade.rules import new_game

    return new_game(seed, level)


def _new_view(world: "ArcadeLeap", speaker: Speaker) -> "ArcadeView":
    from games.leap.arcade.scene import ArcadeView

    return ArcadeView(world, speaker)


def _new_pilot(world: "ArcadeLeap", skill: Skill = EXPERT) -> Autopilot:
    from games.leap.arcade import autopilot

    return autopilot.Autopilot(world, skill)


MODE = Mode(
    _new_world,
    _new_view,
    _new_pilot,
    SCHEME,
    HANDLING,
    PAGES,
    "A clock, crocs and night",
    new_skilled_pilot=_new_pilot,
)
