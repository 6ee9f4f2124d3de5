"""Curves in whole numbers, so that they are the same on every platform."""

TURN = 1024
"""The angle of a full turn."""
PEAK = 256
"""The height of `swing` and `zigzag`."""

Point = tuple[int, int]


def swing(angle: int) -> int:
    """Nearly a sine wave: two arcs of a parabola."""
    part = angle % (TURN // 2)
    height = part * (TURN // 2 - part) // PEAK
    return height if angle % TURN < TURN // 2 else -height


def zigzag(angle: int) -> int:
    """A wave that keeps time with `swing`, but at an even pace."""
    return abs((angle - TURN // 4) % TURN - TURN // 2) - PEAK


def along(start: Point, first: Point, second: Point, end: Point, done: int, whole: int) -> Point:
    """The point `done` parts in `whole` of the way along a cubic Bézier curve."""
    left, cube = whole - done, whole * whole * whole
    mix = 3 * left * done
    a, b, c, d = left * left * left, mix * left, mix * done, done * done * done
    return (
        (a * start[0] + b * first[0] + c * second[0] + d * end[0]) // cube,
        (a * start[1] + b * first[1] + c * second[1] + d * end[1]) // cube,
    )
