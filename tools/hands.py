"""Models of a player's hands, for measuring how long links are."""

import random
from collections.abc import Sequence
from math import cos, pi

from games.core.controls import Scheme
from games.core.tape import Tape
from games.engine.actions import WAYS, Action
from games.engine.steering import Steering
from games.ui.touch.gestures import DRAG_GAIN

KEYS_A_SECOND = 3


def pointer_path(seed: int, ticks: int, width: int) -> list[float]:
    """Eased sweeps to random places, which often miss a little, with pauses and a tremor."""
    chance, path = random.Random(seed), [width / 2]
    while len(path) < ticks:
        place = chance.uniform(0, width)
        for goal in (place + chance.gauss(0, 7), place)[: chance.randint(1, 2)]:
            start = path[-1]
            steps = round(9 + abs(goal - start) / 5 + chance.uniform(0, 10))
            path += (
                start + (goal - start) * (1 - cos(pi * n / steps)) / 2 for n in range(1, steps + 1)
            )
        path += [path[-1]] * chance.randrange(28)
    return [min(max(x + chance.gauss(0, 0.2), 0), width) for x in path[:ticks]]


def by_pointer(scheme: Scheme, path: Sequence[float], click_ticks: int, is_finger: bool) -> Tape:
    """The tape of a pointer that follows a path, and fires about once in `click_ticks`."""
    chance, steering, tape = random.Random(1), Steering(scheme, {}), Tape()
    down = up = 0
    for tick, x in enumerate(path):
        # A drag moves the aim further than the finger, so the aim skips some pixels.
        steering.point(round(round(x / DRAG_GAIN) * DRAG_GAIN) if is_finger else round(x))
        if tick == down:
            steering.hold("click", Action.ACT)
            up = tick + chance.randint(3, 8)
            down = max(round(chance.gauss(tick + click_ticks, click_ticks / 5)), up + 2)
        elif tick == up:
            steering.hold("click", None)
        tape.append(steering.next_controls())
    return tape


def by_keys(scheme: Scheme, seed: int, ticks: int) -> Tape:
    """The tape of someone who presses any of a game's keys, three times a second on average."""
    chance, steering, tape = random.Random(seed), Steering(scheme, {}), Tape()
    actions = [action for action, way in WAYS.items() if way in scheme.holds + scheme.taps]
    actions += [Action.ACT] * scheme.acts
    while tape.ticks < ticks:
        for action in (chance.choice(actions), None):
            steering.hold("key", action)
            for _ in range(1 + round(chance.gammavariate(3, (30 / KEYS_A_SECOND - 1) / 3))):
                tape.append(steering.next_controls())
    return tape
