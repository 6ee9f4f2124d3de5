"""Ways to let a world of any game play on."""

from itertools import pairwise

from games.core.clock import seconds
from games.core.controls import IDLE

LONGEST_TICKS = seconds(1200)


def wait(world, ticks, controls=IDLE):
    """The events that happen meanwhile."""
    return [event for _ in range(ticks) for event in world.step(controls)]


def kinds(events):
    return [event.kind for event in events]


def play(world, ticks, controls=IDLE):
    """The kinds of event that happen meanwhile."""
    return kinds(wait(world, ticks, controls))


def wait_for(world, *wanted, controls=IDLE, most_ticks=9000):
    """The next event of any of these kinds."""
    for _ in range(most_ticks):
        for event in world.step(controls):
            if event.kind in wanted:
                return event
    raise AssertionError(f"no {' or '.join(wanted)} in {most_ticks} ticks")


def ticks_until(world, kind):
    began_at = world.tick
    wait_for(world, kind)
    return world.tick - began_at


def fly(world, pilot, until=lambda world: False, last_tick=LONGEST_TICKS):
    """What an autopilot pressed on each tick, until the game ended, `until` held or time was up."""
    pressed = []
    while not (world.outcome or until(world)) and world.tick < last_tick:
        pressed.append(pilot.controls())
        world.step(pressed[-1])
    return pressed


def changes_a_second(pressed):
    return sum(one != other for one, other in pairwise(pressed)) * seconds(1) / len(pressed)
