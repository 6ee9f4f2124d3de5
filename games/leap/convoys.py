"""Shortcuts through the thousands of movers that a player's Classic level may have.

Movers of one kind, heading and speed keep their distances, so they are sorted once into a convoy.
The few that matter at a place can then be looked up, and those that others hide can be left out.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from games.leap.pieces import HEIGHT, TILE, Mover

M = TypeVar("M", bound=Mover)

MOST_DRAWN_IN_FULL = 150
"""A course with more movers than this is drawn without those that others hide."""


class Convoy(NamedTuple):
    """Movers that keep their distances. Of several in one place, it holds only the first."""

    pattern: Mover
    """Any one of them."""
    heading: int
    lead: int
    """Zero, or minus the length of the whole laps that they are short of the screen at first."""
    phases: list[int]
    """How far round its lap each one starts, from least to greatest."""
    numbers: list[int]
    """The index of each one among the movers that the convoy was picked from."""

    def around(self, x: int, age: int) -> Iterator[int]:
        """The numbers of any that is at `x`, and of the nearest on each side. The age is from 0."""
        travelled, count = self.lead + self.pattern.speed * age, len(self.phases)
        for along in self.pattern.passes(x, self.heading):
            phase = along - travelled
            at = bisect_left(self.phases, phase % self.pattern.lap if travelled >= 0 else phase)
            for turn in (at - 1, at, at + 1):
                yield self.numbers[turn % count]

    def outline(self) -> Iterator[int]:
        """The numbers of as few as will cover the same ground as all of them."""
        phases, covered_to = self.phases, -1
        for turn, number in enumerate(self.numbers):
            if turn + 1 == len(phases) or phases[turn + 1] > covered_to:
                covered_to = phases[turn] + self.pattern.width
                yield number


def convoys_of(movers: Sequence[Mover], by_y: bool = False) -> list[Convoy]:
    """With `by_y`, movers must also be level with one another to be in one convoy."""
    found: dict[tuple[object, ...], tuple[Mover, int, int, dict[int, int]]] = {}
    for number, mover in enumerate(movers):
        (along, heading), lap = mover.setting_off(), mover.lap
        lead = min(along // lap, 0) * lap
        key = type(mover), mover.speed, heading, lead, by_y and mover.y
        found.setdefault(key, (mover, heading, lead, {}))[-1].setdefault(along % lap, number)
    return [
        Convoy(mover, heading, lead, sorted(numbers), [numbers[at] for at in sorted(numbers)])
        for mover, heading, lead, numbers in found.values()
    ]


def picked(movers: Sequence[M], numbers: Iterable[int]) -> tuple[M, ...]:
    """The movers with these numbers, in their first order, which settles ties in the rules."""
    return tuple(movers[number] for number in sorted(set(numbers)))


def outline_of(movers: Sequence[M], convoys: Iterable[Convoy]) -> tuple[M, ...]:
    return picked(movers, (number for convoy in convoys for number in convoy.outline()))


def is_in_sight(y: int) -> bool:
    return -TILE // 2 <= y < HEIGHT + TILE // 2


def worth_drawing(movers: Sequence[Mover]) -> Sequence[Mover]:
    in_sight = [mover for mover in movers if is_in_sight(mover.y)]
    if len(in_sight) <= MOST_DRAWN_IN_FULL:
        return in_sight
    return outline_of(in_sight, convoys_of(in_sight, by_y=True))
