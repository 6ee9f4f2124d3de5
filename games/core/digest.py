"""A fingerprint of a world that is the same on every Python and platform."""

from collections.abc import Iterator, Mapping, Set
from enum import Enum
from zlib import adler32, crc32

from games.core.rng import Rng
from games.core.world import World


def digest(world: World) -> str:
    """A hash of the values that the world lists in `digest_values`."""
    state = _spelled(world.digest_values()).encode("utf-8", "replace")
    return f"{crc32(state):08x}{adler32(state):08x}"


def _spelled(value: object) -> str:
    match value:
        case Enum():
            return _spelled(value.value)
        case Rng():
            return str(value.state)
        case int():
            return str(int(value))
        case str():
            return f"{len(value)}:{value}"
        case None:
            return "-"
    return f"({','.join(_parts(value))})"


def _parts(value: object) -> Iterator[str]:
    if isinstance(value, Mapping | Set):
        return iter(sorted(map(_spelled, value.items() if isinstance(value, Mapping) else value)))
    if isinstance(value, list | tuple | bytes | bytearray | range):
        return map(_spelled, value)
    raise TypeError(f"a digest takes plain values, but was given a {type(value).__name__}")
