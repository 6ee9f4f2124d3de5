"""Classic's autopilot, with an eye for flies and crocodiles, and as much skill as it is given.

`Skill.error_percent` is how many hops in a hundred are mistimed, by up to the reaction time. After
a slip, as after anything new, the pilot needs that time again before it can think of a way out.
"""

from games.core.clock import seconds
from games.core.controls import IDLE, Controls, Way
from games.core.piloting import slips
from games.core.rng import Rng
from games.core.skill import EXPERT, Skill
from games.leap import autopilot as classic
from games.leap.arcade.pieces import HoleVisitor, Lurker
from games.leap.arcade.rules import ArcadeLeap
from games.leap.autopilot import Position, Search
from games.leap.pieces import HOME_Y, Hole


class Autopilot(classic.Autopilot):
    longest_pause_ticks = seconds(1.2)

    _world: ArcadeLeap

    def __init__(self, world: ArcadeLeap, skill: Skill = EXPERT) -> None:
        super().__init__(world)
        self._skill = skill
        self._luck = Rng(~world.rng.state)
        self._lurker: Lurker | None = None
        """The crocodile in a hole that the pilot has noticed."""
        self._late_hop: Way | None = None
        self._late_hop_at = 0
        self._recovers_at = 0

    def controls(self) -> Controls:
        tick = self._world.tick
        if tick < self._recovers_at:
            is_due = tick == self._late_hop_at and self._world.frog is self._frog
            return Controls(tapped=self._late_hop) if is_due else IDLE
        self._watch_holes()
        controls = super().controls()
        if controls.tapped and slips(self._skill, self._luck):
            self._slip(controls.tapped)
            return IDLE
        return controls

    def _slip(self, way: Way) -> None:
        reaction_ticks = self._skill.reaction_ticks
        self._late_hop = way
        self._late_hop_at = self._world.tick + 1 + self._luck.below(reaction_ticks)
        self._recovers_at = self._late_hop_at + max(reaction_ticks, 1)
        self._forget_plans()

    def _has_noticed(self, visitor: HoleVisitor) -> bool:
        return self._world.age - visitor.appeared_at >= self._skill.reaction_ticks

    def _watch_holes(self) -> None:
        """Think again if a new crocodile may be at the end of the way."""
        lurker = self._world.lurker
        lurker = lurker if lurker and self._has_noticed(lurker) else None
        if lurker is not self._lurker:
            self._lurker = lurker
            if lurker and (self._search or self._is_bound_for(lurker)):
                self._forget_plans()

    def _is_bound_for(self, lurker: Lurker) -> bool:
        if not self._route:
            return False
        age, x, _ = self._route[0].position
        hole = self._world.course.hole_at(x, HOME_Y)
        return hole is not None and lurker.bites(hole, age)

    def _search_from(self, start: Position, holes: list[Hole]) -> Search:
        fly = self._world.fly
        if fly and self._has_noticed(fly):
            holes = sorted(holes, key=lambda hole: hole != fly.hole)
        return Search(
            self._world.course, holes, start, self._lurker.bites if self._lurker else None
        )
