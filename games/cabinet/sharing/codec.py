"""A recording as the fragment of a link. docs/replays.md gives the format."""

import json
import zlib
from collections.abc import Sequence
from typing import Any

from games.cabinet.shallow_json import read_json
from games.cabinet.sharing.envelope import ALTERED, NEWER, LinkError, seal, unseal
from games.core.errors import shortened
from games.core.levels import MOST_BYTES, Level, LevelError
from games.core.rng import SEEDS
from games.core.tape import Tape
from games.engine.game import Game
from games.engine.run import FULL_SPEED, LONGEST_RUN_TICKS, Recording, Setup

LONGEST_HEADER = 1000
LONGEST_LEVEL = 3 * MOST_BYTES
"""What a level file at its limit may grow to in UTF-8."""
MOST_UNPACKED_BYTES = LONGEST_HEADER + 4 * LONGEST_RUN_TICKS + LONGEST_LEVEL
TOO_LONG = "the run is over four hours long"
_RAW_DEFLATE = -15
_HEADER_TYPES = [str, str, int, int, int, bool, int, str]


def write_run(recording: Recording, is_hurried: bool = False) -> str:
    """`is_hurried` gives a longer link sooner, for saving in the middle of play."""
    setup, seed, speed, tape = recording
    if tape.ticks > LONGEST_RUN_TICKS:
        raise LinkError(TOO_LONG)
    level = setup.level
    header = [
        *(setup.game.name, setup.mode_name, setup.mode.rules.version),
        *(seed, speed, setup.is_practice, len(tape.tracks[0])),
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


def read_run(games: Sequence[Game], text: str) -> Recording:
    """Raises LinkError, and nothing else, whatever the text."""
    line, _, rest = _unpacked(unseal(text)).partition(b"\n")
    name, mode_name, rules_version, seed, speed, is_practice, count, level_name = _header(line)
    if not (seed in SEEDS and 0 < speed <= FULL_SPEED and 0 <= count <= len(rest) // 4):
        raise LinkError(ALTERED)
    setup = _setup(games, name, mode_name, rules_version)._replace(is_practice=is_practice)
    tape = Tape(*(rest[track * count : (track + 1) * count] for track in range(4)))
    if tape.ticks > LONGEST_RUN_TICKS:
        raise LinkError(TOO_LONG)
    if not tape.fits(setup.mode.rules.scheme):
        raise LinkError(ALTERED)
    if level_data := rest[4 * count :]:
        setup = setup._replace(level=_level(setup, level_name, level_data))
    return Recording(setup, seed, speed, tape)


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


def _setup(games: Sequence[Game], name: str, mode_name: str, rules_version: int) -> Setup:
    """A game, a mode or rules that are unknown here must have been added since."""
    for game in games:
        if game.name == name and mode_name in game.load().modes:
            setup = Setup(game, mode_name)
            if rules_version != setup.mode.rules.version:
                setup = setup._replace(rules_version=rules_version)
            if rules_version == setup.mode.rules.version:
                return setup
    raise LinkError(NEWER)


def _level(setup: Setup, name: str, data: bytes) -> Level:
    if not setup.mode.rules.levels:
        raise LinkError(NEWER)
    text = data.decode("utf-8", "replace")
    if len(text) > MOST_BYTES:
        raise LinkError("its level is over 1 MB")
    try:
        return Level(name, text, setup.mode.rules.levels.read(text))
    except LevelError as error:
        raise LinkError(f"its level cannot be played: {error}") from error
