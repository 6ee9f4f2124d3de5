"""A recording as the fragment of a link. docs/replays.md gives the format."""

from typing import Any

from games.core.errors import shortened
from games.core.links import packing
from games.core.links.envelope import ALTERED, LinkError, seal, unseal
from games.core.links.packing import FindRules
from games.core.links.tape_model import decode_tape, encode_tape
from games.core.links.version_1 import read_version_1
from games.core.run import FULL_SPEED, LONGEST_RUN_TICKS, Claim, Recording
from games.core.tape import Tape

LONGEST_INITIALS = 3
MOST_SCORE = 10**12
_FIELDS: dict[str, Any] = {
    "score": 0,
    "end": "",
    "by": "",
    "speed": FULL_SPEED,
    "practice": False,
    "bot": False,
    "level": "",
    "start": 1,
    "tracks": 0,
    "coded": 0,
}
"""The named fields, each with a value of its type."""


def write_run(recording: Recording, is_hurried: bool = False) -> str:
    """`is_hurried` gives a longer link sooner, for saving in the middle of play."""
    rules, tape, level = recording.rules, recording.tape, recording.level
    if tape.ticks > LONGEST_RUN_TICKS:
        raise LinkError(packing.TOO_LONG)
    fields: dict[str, Any] = {
        "by": recording.by,
        "speed": recording.speed,
        "practice": recording.is_practice,
        "bot": recording.is_bot,
        "start": recording.start,
        "level": shortened(level.name) if level else "",
    }
    fields = {name: value for name, value in fields.items() if value != _FIELDS[name]}
    if claim := recording.claim:
        fields |= {"score": claim.score} | ({"end": claim.outcome} if claim.outcome else {})
    parts = [level.text.encode("utf-8", "replace")] if level else []
    coded = None if is_hurried else encode_tape(tape)
    if coded is None:
        fields["tracks"] = len(tape.tracks[0])
        parts = [*map(bytes, tape.tracks), *parts]
    elif parts:
        fields["coded"] = len(coded)
    header = [rules.game, rules.mode, rules.version, recording.seed, tape.ticks, fields]
    line = packing.header_line(header)
    packed = packing.deflated(parts, 1 if is_hurried else 7) if parts else b""
    return seal(line + (coded or b"") + packed)


def read_run(find_rules: FindRules, text: str) -> Recording:
    """Raises LinkError, and nothing else, whatever the text."""
    version, contents = unseal(text)
    if version == 1:
        return read_version_1(find_rules, contents)
    line, _, body = contents.partition(b"\n")
    header = packing.read_header(line, [str, str, int, int, int, dict])
    game, mode, rules_version, seed, ticks, given = header
    rules = packing.known_rules(find_rules, game, mode, rules_version)
    fields = _checked_fields(given)
    if ticks > LONGEST_RUN_TICKS:
        raise LinkError(packing.TOO_LONG)
    tape, level_data = _read_body(body, ticks, given)
    claim = Claim(fields["score"], fields["end"] or None) if "score" in given else None
    speed, is_practice, by = fields["speed"], fields["practice"], initials_of(fields["by"])
    recording = packing.checked(Recording(rules, seed, tape, None, speed, is_practice, by, claim))
    start, may_skip = fields["start"], is_practice and rules.new_world_at and not level_data
    if not 1 <= start <= (rules.last_level if may_skip else 1):
        raise LinkError(ALTERED)
    level = packing.read_level(rules, fields["level"], level_data)
    return recording._replace(level=level, start=start, is_bot=fields["bot"])


def initials_of(text: str) -> str:
    """Initials from a stranger, with nothing in them that cannot be shown."""
    return "".join(filter(str.isprintable, text[:LONGEST_INITIALS])).strip()


def _checked_fields(given: dict[str, Any]) -> dict[str, Any]:
    fields = packing.filled_fields(given, _FIELDS)
    if fields["end"] not in ("", "won", "lost") or not 0 <= fields["score"] < MOST_SCORE:
        raise LinkError(ALTERED)
    return fields


def _read_body(body: bytes, ticks: int, given: dict[str, Any]) -> tuple[Tape, bytes]:
    """The tape, and the bytes of any level."""
    if "tracks" in given:
        tape, level_data = packing.split_tracks(packing.inflated(body), given["tracks"])
    else:
        end = given.get("coded", len(body))
        level_data = packing.inflated(body[end:]) if "coded" in given else b""
        try:
            tape = decode_tape(body[:end], ticks)
        except ValueError as error:
            raise LinkError(ALTERED) from error
    if tape.ticks != ticks:
        raise LinkError(ALTERED)
    return tape, level_data
