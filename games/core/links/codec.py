"""A recording as the fragment of a link. docs/replays.md gives the format."""

import json
import zlib
from collections.abc import Callable
from typing import Any

from games.core.errors import shortened
from games.core.levels import MOST_BYTES, Level, LevelError
from games.core.links.envelope import ALTERED, LinkError, NewerLinkError, seal, unseal
from games.core.rng import SEEDS
from games.core.rules import Rules
from games.core.run import FULL_SPEED, LONGEST_RUN_TICKS, Recording
from games.core.shallow_json import read_json
from games.core.tape import Tape

LONGEST_HEADER = 1000
LONGEST_LEVEL = 3 * MOST_BYTES
"""What a level file at its limit may grow to in UTF-8."""
MOST_UNPACKED_BYTES = LONGEST_HEADER + 4 * LONGEST_RUN_TICKS + LONGEST_LEVEL
TOO_LONG = "the run is over four hours long"
_RAW_DEFLATE = -15
_HEADER_TYPES = [str, str, int, int, int, bool, int, str]

FindRules = Callable[[str, str, int], Rules | None]
"""Finds the rules of a game, a mode and a version, if they are known."""


def write_run(recording: Recording, is_hurried: bool = False) -> str:
    """`is_hurried` gives a longer link sooner, for saving in the middle of play."""
    rules, seed, tape, level, speed, is_practice = recording
    if tape.ticks > LONGEST_RUN_TICKS:
        raise LinkError(TOO_LONG)
    header = [
        *(rules.game, rules.mode, rules.version),
        *(seed, speed, is_practice, len(tape.tracks[0])),
        shortened(level.name) if level else "",
    ]
    parts = [json.dumps(header, separators=(",", ":")).encode() + b"\n", *map(bytes, tape.tracks)]
    parts.append(level.text.encode("utf-8", "replace") if level else b"")
    if is_hurried:
        return seal(_packed(parts, 1, zlib.Z_DEFAULT_STRATEGY))
    strategies = (zlib.Z_DEFAULT_STRATEGY, zlib.Z_FILTERED)
    return seal(min((_packed(parts, 7, strategy) for strategy in strategies), key=len))


def _packed(parts: list[bytes], level: int, strategy: int) -> bytes:
    """Each part is a block of its own, with codes that suit its kind of bytes."""
    packer = zlib.compressobj(level, wbits=_RAW_DEFLATE, strategy=strategy)
    blocks = [packer.compress(part) + packer.flush(zlib.Z_BLOCK) for part in parts]
    return b"".join(blocks) + packer.flush()


def read_run(find_rules: FindRules, text: str) -> Recording:
    """Raises LinkError, and nothing else, whatever the text."""
    line, _, rest = _unpacked(unseal(text)).partition(b"\n")
    game, mode, rules_version, seed, speed, is_practice, count, level_name = _header(line)
    if not (seed in SEEDS and 0 < speed <= FULL_SPEED and 0 <= count <= len(rest) // 4):
        raise LinkError(ALTERED)
    rules = find_rules(game, mode, rules_version)
    if rules is None:  # A game, a mode or rules that are unknown here must have been added since.
        raise NewerLinkError
    tape = Tape(*(rest[track * count : (track + 1) * count] for track in range(4)))
    if tape.ticks > LONGEST_RUN_TICKS:
        raise LinkError(TOO_LONG)
    if not tape.fits(rules.scheme):
        raise LinkError(ALTERED)
    level = _level(rules, level_name, data) if (data := rest[4 * count :]) else None
    return Recording(rules, seed, tape, level, speed, is_practice)


def _unpacked(packed: bytes) -> bytes:
    unpacker = zlib.decompressobj(_RAW_DEFLATE)
    try:
        data = unpacker.decompress(packed, MOST_UNPACKED_BYTES + 1)
    except zlib.error as error:
        raise LinkError(ALTERED) from error
    if len(data) > MOST_UNPACKED_BYTES:
        raise LinkError("it unpacks to more than a run of four hours could")
    if not unpacker.eof:
        raise LinkError(ALTERED)
    return data


def _header(line: bytes) -> list[Any]:
    try:
        header = read_json(line[:LONGEST_HEADER].decode())
    except ValueError as error:
        raise LinkError(ALTERED) from error
    if not isinstance(header, list) or list(map(type, header)) != _HEADER_TYPES:
        raise LinkError(ALTERED)
    return header


def _level(rules: Rules, name: str, data: bytes) -> Level:
    if not rules.levels:
        raise NewerLinkError
    text = data.decode("utf-8", "replace")
    if len(text) > MOST_BYTES:
        raise LinkError("its level is over 1 MB")
    try:
        plan = rules.levels.read(text)
    except LevelError as error:
        raise LinkError(f"its level cannot be played: {error}") from error
    return Level(name, text, plan, tuple(plan.warnings))
