"""What every version of the link does alike: DEFLATE, the header line, and an own level."""

import json
import zlib
from collections.abc import Callable
from typing import Any

from games.core.levels import LINES_TO_FORMAT, MOST_BYTES, Level, LevelError, declared_format
from games.core.links.envelope import ALTERED, LinkError, NewerLinkError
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
OPTIONAL = "~"
"""A field whose name starts with this may be ignored. Any other unknown one needs newer code."""
_RAW_DEFLATE = -15

FindRules = Callable[[str, str, int], Rules | None]
"""Finds the rules of a game, a mode and a version, if they are known."""


def deflated(parts: list[bytes], effort: int) -> bytes:
    """Each part is a block of its own, with codes that suit its kind of bytes."""
    packer = zlib.compressobj(effort, wbits=_RAW_DEFLATE)
    blocks = [packer.compress(part) + packer.flush(zlib.Z_BLOCK) for part in parts]
    return b"".join(blocks) + packer.flush()


def inflated(
    packed: bytes, most: int = MOST_UNPACKED_BYTES, what: str = "a run of four hours"
) -> bytes:
    unpacker = zlib.decompressobj(_RAW_DEFLATE)
    try:
        data = unpacker.decompress(packed, most + 1)
    except zlib.error as error:
        raise LinkError(ALTERED) from error
    if len(data) > most:
        raise LinkError(f"it unpacks to more than {what} could")
    if not unpacker.eof:
        raise LinkError(ALTERED)
    return data


def read_header(line: bytes, types: list[type]) -> list[Any]:
    try:
        header = read_json(line[:LONGEST_HEADER].decode())
    except ValueError as error:
        raise LinkError(ALTERED) from error
    if not isinstance(header, list) or list(map(type, header)) != types:
        raise LinkError(ALTERED)
    return header


def header_line(header: list[Any]) -> bytes:
    return json.dumps(header, separators=(",", ":")).encode() + b"\n"


def filled_fields(given: dict[str, Any], usual: dict[str, Any]) -> dict[str, Any]:
    """A header's fields, with the usual value of each that was left out."""
    if any(name not in usual and not name.startswith(OPTIONAL) for name in given):
        raise NewerLinkError
    fields = usual | given
    if any(type(fields[name]) is not type(value) for name, value in usual.items()):
        raise LinkError(ALTERED)
    return fields


def known_rules(find_rules: FindRules, game: str, mode: str, version: int) -> Rules:
    """A game, a mode or rules that are unknown here must have been added since."""
    if rules := find_rules(game, mode, version):
        return rules
    raise NewerLinkError


def split_tracks(data: bytes, stretches: int) -> tuple[Tape, bytes]:
    """The tape at the start of some bytes, and the rest of them."""
    if not 0 <= stretches <= len(data) // 4:
        raise LinkError(ALTERED)
    tracks = (data[track * stretches : (track + 1) * stretches] for track in range(4))
    return Tape(*tracks), data[4 * stretches :]


def checked(recording: Recording) -> Recording:
    if not (recording.seed in SEEDS and 0 < recording.speed <= FULL_SPEED):
        raise LinkError(ALTERED)
    if recording.tape.ticks > LONGEST_RUN_TICKS:
        raise LinkError(TOO_LONG)
    if not recording.tape.fits(recording.rules.scheme):
        raise LinkError(ALTERED)
    return recording


def read_level(rules: Rules, name: str, data: bytes) -> Level | None:
    if not data:
        return None
    if not rules.levels:
        raise NewerLinkError
    text = data.decode("utf-8", "replace")
    if len(text) > MOST_BYTES:
        raise LinkError("its level is over 1 MB")
    try:
        plan = rules.levels.read(text)
    except LevelError as error:
        raise LinkError(f"its level cannot be played: {error}") from error
    if declared_format(text.split("\n", LINES_TO_FORMAT)):
        name = getattr(plan.content, "name", name)
    return Level("".join(filter(str.isprintable, name)), text, plan, tuple(plan.warnings))
