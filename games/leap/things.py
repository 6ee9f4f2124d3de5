"""What a bot sees of Shadow Leap, in every mode. Its rows are as deep as a tile is wide."""

from collections.abc import Iterator
from typing import NamedTuple

from games.core.sight import once_for_each, words
from games.core.things import Thing
from games.leap.arcade.pieces import Crocodile, Snake, SteadyTurtles
from games.leap.arcade.rules import HURRY_TICKS, LEAVING_TICKS, ArcadeLeap
from games.leap.base_rules import BaseLeap
from games.leap.convoys import is_in_sight, worth_drawing
from games.leap.course import Course
from games.leap.pieces import (
    BUBBLING_TICKS,
    HOME_Y,
    SINKING_TICKS,
    TILE,
    WIDTH,
    Hole,
    Log,
    LogWalker,
    Mover,
    Turtles,
    Vehicle,
)
from games.leap.rules import EXTRA_LIFE_TICKS, FADING_TICKS, ClassicLeap
from games.leap.units import UNITS_PER_PIXEL as UNIT

SIDE = TILE / UNIT


class Scene(NamedTuple):
    """All that stays the same throughout a level."""

    movers: list[tuple[Mover, Thing]]
    """Each mover, and its thing without a place across or a heading."""
    holes: list[tuple[Hole, Thing]]
    ground: list[Thing]


def things(world: ClassicLeap | ArcadeLeap) -> list[Thing]:
    scene, age = _scene_of(world.course), world.age
    seen = [_frog(world)]
    for mover, (kind, _, y, width, height, speed, _, state) in scene.movers:
        x = mover.x_at(age)
        if -mover.width <= 2 * x <= 2 * WIDTH + mover.width:
            if isinstance(mover, Turtles) and not state:
                if not mover.is_afloat(age):
                    continue
                state = _depth(mover.ticks_to_dive(age))
            dx = speed * mover.heading_at(age)
            seen.append(Thing(kind, x / UNIT, y, width, height, dx, 0.0, state))
            if isinstance(mover, Crocodile):
                seen.append(_jaws(mover, seen[-1]))
    seen += _walkers(world)
    for hole, empty in scene.holes:
        state = "filled" if hole in world.filled else _visitor_in(hole, world)
        seen.append(empty._replace(state=state) if state else empty)
    return seen + scene.ground


def _frog(world: BaseLeap) -> Thing:
    """A hop takes effect at once, so the frog's speed is that of whatever carries or pushes it."""
    frog, tick, x = world.frog, world.tick + 1, world.frog.x
    if tick < frog.arrives_at:
        state, dx = "waiting", 0
    else:
        state = "ready" if frog.can_hop(tick) else "hopping"
        dx = world.lane.drift(x, world.age + 1) - x
    if isinstance(world, ArcadeLeap):
        state = words(state, carrying=world.is_carrying, hurry=world.ticks_left <= HURRY_TICKS)
    return Thing("frog", x / UNIT, frog.y / UNIT, SIDE, SIDE, dx / UNIT, 0.0, state)


def _depth(ticks_to_dive: int) -> str:
    """How near turtles look to their dive. Once under, they cannot be seen."""
    if ticks_to_dive > SINKING_TICKS:
        return "afloat" if ticks_to_dive > BUBBLING_TICKS else "bubbling"
    return "sinking"


def _jaws(crocodile: Crocodile, body: Thing) -> Thing:
    length = crocodile.jaws_length / UNIT
    x = body.x + crocodile.heading * (body.width - length) / 2
    return body._replace(kind="jaws", x=x, width=length)


def _visitor_in(hole: Hole, world: BaseLeap) -> str:
    if isinstance(world, ArcadeLeap):
        if world.fly and world.fly.hole == hole:
            return "open fly"
        if world.lurker and world.lurker.hole == hole:
            return "biting" if world.lurker.bites(hole, world.age) else "peeping"
    return ""


def _walkers(world: ClassicLeap | ArcadeLeap) -> Iterator[Thing]:
    age = world.age
    if isinstance(world, ArcadeLeap):
        if stray := world.stray:
            yield from _walker("stray", stray, age, stray.leaves_at - age < LEAVING_TICKS)
    elif life := world.extra_life:
        ticks_left = life.appeared_at + EXTRA_LIFE_TICKS - age
        yield from _walker("heart", life, age, ticks_left < FADING_TICKS)


def _walker(kind: str, walker: LogWalker, age: int, is_leaving: bool) -> Iterator[Thing]:
    x, dx = walker.x_at(age), walker.log.heading * walker.log.speed / UNIT
    if -TILE // 2 < x < WIDTH + TILE // 2 and is_in_sight(walker.y):
        yield Thing(kind, x / UNIT, walker.y / UNIT, SIDE, SIDE, dx, 0.0, words(leaving=is_leaving))


@once_for_each
def _scene_of(course: Course) -> Scene:
    holes = [(hole, _strip("hole", *hole, HOME_Y, "open")) for hole in course.holes]
    movers = [(mover, _likeness(mover)) for mover in worth_drawing(course.movers)]
    return Scene(movers, holes, [*_stretches(course, "water"), *_stretches(course, "tree")])


def _likeness(mover: Mover) -> Thing:
    kind, state = mover.name, ""
    if isinstance(mover, Log):
        kind = "log"
    elif isinstance(mover, Turtles):
        kind, state = "turtle", words(steady=isinstance(mover, SteadyTurtles))
    elif isinstance(mover, Vehicle) and not isinstance(mover, Snake):
        kind, state = "car", mover.name
    y, width, height = mover.y / UNIT, mover.width / UNIT, mover.height / UNIT
    return Thing(kind, 0.0, y, width, height, mover.speed / UNIT, 0.0, state)


def _strip(kind: str, left: int, right: int, y: int, state: str = "") -> Thing:
    x, width = (left + right) / 2 / UNIT, (right - left) / UNIT
    return Thing(kind, x, y / UNIT, width, SIDE, 0.0, 0.0, state)


def _stretches(course: Course, name: str) -> list[Thing]:
    """One thing for each unbroken run of a kind of tile along a row."""
    runs: list[list[int]] = []
    for y, x in sorted((tile.y, tile.x) for tile in course.tiles if tile.name == name):
        left, right = max(x - TILE // 2, 0), min(x + TILE // 2, WIDTH)
        if left >= right or not is_in_sight(y):
            continue
        if runs and runs[-1][2] == y and left <= runs[-1][1]:
            runs[-1][1] = right
        else:
            runs.append([left, right, y])
    return [_strip(name, left, right, y) for left, right, y in runs]
