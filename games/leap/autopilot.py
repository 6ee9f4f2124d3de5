"""Plays Shadow Leap at a person's pace: it pauses to find a way across, and then takes it."""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import NamedTuple

from games.core.clock import seconds
from games.core.controls import ALL_WAYS, IDLE, Controls, Way
from games.leap.base_rules import BaseLeap
from games.leap.course import Course
from games.leap.pieces import HOME_Y, HOP_TICKS, TILE, Hole

BEAT_TICKS = seconds(0.25)
"""The pilot makes one move a beat, which is a hop or a wait."""
MARGIN_TICKS = 3
"""A hop must be as safe this much earlier or later, so that no escape is by a hair."""
FIRST_PAUSE_TICKS = seconds(0.6)
TRIES_A_TICK = 8
"""The search is spread over the pause, so that no frame is late."""
TRIES_IN_A_HURRY = 200
MOVES_IN_A_HURRY = 4
"""How far the pilot follows a way that only puts off death, before it thinks again."""


class Position(NamedTuple):
    """Where the frog is at an age of the level, just before it may hop."""

    age: int
    x: int
    y: int


class Move(NamedTuple):
    """A hop from a position, or a wait there if `way` is None."""

    position: Position
    way: Way | None
    previous: "Move | None"


def after_sitting(course: Course, position: Position, ticks: int) -> Position | None:
    """Where a frog will be after sitting still for `ticks`, or None if that would kill it."""
    age, x, y = position
    lane = course.lanes[y]
    if not (lane.vehicles or lane.bulldozers or lane.rides):
        return None if lane.danger(x, age) else Position(age + ticks, x, y)
    for moment in range(age, age + ticks):
        if lane.danger(x, moment):
            return None
        x = lane.drift(x, moment + 1)
    return Position(age + ticks, x, y)


class Search:
    """Looks for a way to an open hole, by always trying the most promising move next."""

    def __init__(
        self,
        course: Course,
        holes: list[Hole],
        start: Position,
        is_deadly: Callable[[Hole, int], bool] | None = None,
    ) -> None:
        """The search heads for the first of `holes`, but takes any that is not deadly then."""
        self.start = start
        self.is_solved = False
        self._course = course
        self._holes = holes
        self._is_deadly = is_deadly
        self._best: Move | None = None
        self._untried: list[tuple[int, int, Move]] = []
        self._seen: set[Position] = set()
        self._consider_moves_from(start, None)

    def work(self, tries: int) -> None:
        for _ in range(tries):
            if self._untried and not self.is_solved:
                self._try(heappop(self._untried)[-1])

    def route(self) -> list[Move]:
        """The way home, or else the way to live longest. The last move is first."""
        moves, move = [], self._best
        while move:
            moves.append(move)
            move = move.previous
        return moves

    def _may_enter(self, hole: Hole, age: int) -> bool:
        return hole in self._holes and not (self._is_deadly and self._is_deadly(hole, age))

    def _consider_moves_from(self, position: Position, previous: Move | None) -> None:
        for way in (None, *ALL_WAYS):
            age, x, y = _after(position, way)
            nearby = Position(age, x // (TILE // 2), y)
            if nearby not in self._seen:
                self._seen.add(nearby)
                # A row is worth six beats and a column one; hopping costs a little over waiting.
                across = abs(x - self._holes[0].x)
                cost = (6 * y + across) * BEAT_TICKS // TILE + age + (BEAT_TICKS if way else 0)
                heappush(self._untried, (cost, len(self._seen), Move(position, way, previous)))

    def _try(self, move: Move) -> None:
        course = self._course
        age, x, y = landing = _after(move.position, move.way)
        if move.way and not course.admits(x, y, age):
            return
        if y == HOME_Y:
            if (hole := course.hole_at(x, y)) and self._may_enter(hole, age):
                self._best, self.is_solved = move, True
            return
        if move.way and course.lanes[y].danger(x, age - MARGIN_TICKS):
            return
        position = after_sitting(course, landing, BEAT_TICKS)
        if position and not course.lanes[y].danger(position.x, position.age + MARGIN_TICKS):
            if self._best is None or age > self._best.position.age:
                self._best = move
            self._consider_moves_from(position, move)


def _after(position: Position, way: Way | None) -> Position:
    age, x, y = position
    return Position(age, x + way.dx * TILE, y + way.dy * TILE) if way else position


class Autopilot:
    """Follows the route that a `Search` found, and searches again when it has none."""

    longest_pause_ticks = seconds(10)

    def __init__(self, world: BaseLeap) -> None:
        self._world = world
        self._frog = world.frog
        self._route: list[Move] = []
        self._search: Search | None = None
        self._pause_ticks = FIRST_PAUSE_TICKS

    def controls(self) -> Controls:
        world = self._world
        if world.frog is not self._frog:
            self._frog = world.frog
            self._forget_plans()
        if world.outcome:
            return IDLE
        age = world.age + 1
        here = Position(age, world.lane.drift(world.frog.x, age), world.frog.y)
        if not self._route:
            self._think(here)
        if not self._route or self._route[-1].position.age > age:
            return IDLE
        move = self._route.pop()
        if move.position != here:  # Something that it did not foresee has moved the frog.
            self._route = []
            return IDLE
        return Controls(tapped=move.way)

    def _forget_plans(self) -> None:
        self._route, self._search = [], None
        self._pause_ticks = FIRST_PAUSE_TICKS

    def _think(self, here: Position) -> None:
        if self._search is None:
            self._search = self._begin_search(here)
        search = self._search
        search.work(TRIES_A_TICK)
        if search.is_solved or search.start.age <= here.age:
            self._search = None
            can_stay = after_sitting(self._world.course, here, 2 * BEAT_TICKS) is not None
            if search.is_solved:
                self._route = search.route()
            elif can_stay:
                self._pause_ticks = min(2 * self._pause_ticks, self.longest_pause_ticks)
            else:
                self._route = search.route()[-MOVES_IN_A_HURRY:]

    def _begin_search(self, here: Position) -> Search:
        """Search from where the frog will be after a pause, or from here if it cannot wait."""
        world = self._world
        holes = [hole for hole in world.course.holes if hole not in world.filled]
        # It heads for a hole that depends on the seed, so that demos differ, but takes any.
        first = world.rng.state % len(holes)
        holes = holes[first:] + holes[:first]
        later = after_sitting(world.course, here, self._pause_ticks)
        if later and after_sitting(world.course, later, BEAT_TICKS):
            return self._search_from(later, holes)
        can_hop = world.frog.can_hop(world.tick + 1)
        ready = here if can_hop else after_sitting(world.course, here, HOP_TICKS)
        search = self._search_from(ready or here, holes)
        search.work(TRIES_IN_A_HURRY)
        return search

    def _search_from(self, start: Position, holes: list[Hole]) -> Search:
        return Search(self._world.course, holes, start)
