"""How well an autopilot plays."""

from typing import NamedTuple

from games.core.clock import seconds


class Skill(NamedTuple):
    reaction_ticks: int
    """How long it takes to answer something new."""
    error_percent: int
    """How far out its judgement may be, or how often it slips. Each game says which."""


EXPERT = Skill(reaction_ticks=0, error_percent=0)
HUMAN = Skill(reaction_ticks=seconds(0.25), error_percent=10)
NOVICE = Skill(reaction_ticks=seconds(0.45), error_percent=25)
