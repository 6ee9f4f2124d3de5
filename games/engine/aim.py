"""Turns a pointer's place into the aim that the rules see, so that a run makes a short link.

A hand changes its speed on almost every tick, and each change has to be stored. So the aim keeps
its speed for as long as that leaves it close to the pointer. It never waits for a later tick.
"""

from games.core.box import clamp
from games.core.tape import AIMS

SLACK = 4
"""The aim is never further from the pointer than this, in art pixels."""
REST_TICKS = 10
"""Once the pointer has been still for this long, the aim is exactly on it."""


class Aim:
    def __init__(self, pointer: int) -> None:
        self._aim = self._pointer = pointer
        self._speed = self._hand_speed = 0
        self._still_ticks = REST_TICKS

    def follow(self, pointer: int) -> int:
        """The aim for this tick."""
        hand_speed, gap = pointer - self._pointer, pointer - self._aim
        was_at_rest = self._still_ticks >= REST_TICKS
        steady_speed = (hand_speed + self._hand_speed) / 2
        self._pointer, self._hand_speed = pointer, hand_speed
        self._still_ticks = 0 if hand_speed else self._still_ticks + 1
        error = gap - self._speed
        if self._still_ticks >= REST_TICKS or (was_at_rest and abs(gap) > 1):
            self._speed = gap
        elif abs(hand_speed) <= 1 and abs(gap) <= SLACK and abs(error) > abs(gap):
            self._speed = 0
        elif abs(error) > SLACK:
            # The hand will most likely go on changing its speed the same way.
            likely = round(steady_speed + (1 if error > 0 else -1))
            self._speed = clamp(likely, gap - SLACK, gap + SLACK)
        self._speed = clamp(self._speed, -self._aim, AIMS - 1 - self._aim)
        self._aim += self._speed
        return self._aim
