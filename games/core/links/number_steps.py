"""Rewrites each number in a text as its step from the number above it, and back again.

A list of things that stand at even spaces becomes one line over and over, which DEFLATE packs well.
Every digit belongs to some number and every step has four digits, so any text comes back exactly.
"""

import re

STEP_DIGITS = 4
_WRAP = 10**STEP_DIGITS
_NUMBER = re.compile(rb"(0|[1-9][0-9]{0,3})")
_STEP = re.compile(rb"([0-9]{4})")


def to_steps(text: bytes) -> bytes:
    above: dict[int, int] = {}
    lines = [_NUMBER.split(line) for line in text.split(b"\n")]
    for parts in lines:
        for place in range(1, len(parts), 2):
            number = int(parts[place])
            parts[place] = b"%04d" % ((number - above.get(place, 0)) % _WRAP)
            above[place] = number
    return b"\n".join(map(b"".join, lines))


def from_steps(steps: bytes) -> bytes:
    above: dict[int, int] = {}
    lines = [_STEP.split(line) for line in steps.split(b"\n")]
    for parts in lines:
        for place in range(1, len(parts), 2):
            above[place] = (above.get(place, 0) + int(parts[place])) % _WRAP
            parts[place] = b"%d" % above[place]
    return b"\n".join(map(b"".join, lines))
