"""Range-codes a tape, by what a hand is likely to do next. Links depend on every context here.

A tape is taken apart into two lists. One has the buttons, and how long each state of them lasts.
The other has the speed of the aim over the ticks that have one, and how long each speed lasts.
"""

from collections.abc import Iterator
from itertools import chain, groupby, pairwise, repeat

from games.core.clock import seconds
from games.core.controls import Controls
from games.core.links.range_coder import Coder, Decoder, Encoder
from games.core.tape import AIMS, CODES, MEANINGS, Tape

MOST_CODED_TICKS = seconds(30 * 60)
MOST_SPANS = 12_000
MOST_BUTTON_STATES = 32
"""These limits keep a link quick to read. A longer tape is packed with DEFLATE."""

Span = tuple[int, int]
"""A value, and for how many ticks it lasts."""


def encode_tape(tape: Tape) -> bytes | None:
    """None if the tape is too long for this coding."""
    if tape.ticks > MOST_CODED_TICKS:
        return None
    buttons: list[Span] = []
    for code, length in zip(*tape.tracks[:2], strict=True):
        if buttons and code == _without_tap(buttons[-1][0]):
            buttons[-1] = (buttons[-1][0], buttons[-1][1] + length)
        else:
            buttons.append((code, length))
    if len({code for code, _ in buttons}) > MOST_BUTTON_STATES:
        return None
    aims = [0, *(controls.aim for controls in tape.read() if controls.aim is not None)]
    speeds = [(speed, len(list(run))) for speed, run in groupby(b - a for a, b in pairwise(aims))]
    if len(buttons) + len(speeds) > MOST_SPANS:
        return None
    encoder = Encoder()
    _code_buttons(encoder, iter(buttons), tape.ticks)
    _code_speeds(encoder, iter(speeds), len(aims) - 1)
    return encoder.finish()


def decode_tape(data: bytes, ticks: int) -> Tape:
    """Raises ValueError."""
    if ticks > MOST_CODED_TICKS:
        raise ValueError("too many ticks")
    decoder, unknown = Decoder(data), repeat((0, 1))
    buttons = _code_buttons(decoder, unknown, ticks)
    speeds = _code_speeds(decoder, unknown, sum(n for code, n in buttons if MEANINGS[code][0]))
    each_speed = chain.from_iterable(repeat(*span) for span in speeds)
    tape, aim = Tape(), 0
    for code, length in buttons:
        aims, act, tapped, held = MEANINGS[code]
        if not aims:
            tape.extend(Controls(held, tapped, act), length)
            continue
        for _ in range(length):
            aim += next(each_speed)
            if not 0 <= aim < AIMS:
                raise ValueError("the aim is out of range")
            tape.append(Controls(held, tapped, act, aim))
            tapped = None
    return tape


def _without_tap(code: int) -> int:
    aims, act, _, held = MEANINGS[code]
    return CODES[aims, act, None, held]


def _check(spans: list[Span], ticks_left: int) -> None:
    if ticks_left < 0 or len(spans) > MOST_SPANS:
        raise ValueError("the spans do not fit the run")


def _code_buttons(coder: Coder, given: Iterator[Span], ticks: int) -> list[Span]:
    """Each state of the buttons is looked for among those seen so far, the latest first."""
    spans: list[Span] = []
    seen: list[int] = []
    while ticks:
        code, length = next(given)
        last = seen[0] if seen else -1
        for place, known in enumerate(seen):
            if coder.bit(("again", last, known if len(seen) < 5 else place), code == known):
                code = seen.pop(place)
                break
        else:
            code = coder.number("new", code + 1) - 1
            if code >= len(MEANINGS) or code in seen or len(seen) == MOST_BUTTON_STATES:
                raise ValueError("there are no such buttons")
        seen.insert(0, code)
        _, act, tapped, held = MEANINGS[code]
        length = coder.number(("lasts", act, bool(tapped), bool(held)), length)
        spans.append((code, length))
        _check(spans, ticks := ticks - length)
    return spans


def _code_speeds(coder: Coder, given: Iterator[Span], ticks: int) -> list[Span]:
    """A hand speeds up, slows down and stops, so each change is coded by those before it."""
    spans: list[Span] = []
    speed = change = 0
    length = 1
    while ticks:
        wanted, wanted_length = next(given)
        way, brevity = (1 if speed >= 0 else -1), min(length, 3)
        state = (min(abs(speed).bit_length(), 4), change * way > 0)
        if coder.bit(("stops", state), wanted == 0):
            change = -speed
        else:
            is_faster = coder.bit(("faster", state, brevity), (wanted - speed) * way > 0)
            size = coder.number(("by", speed and is_faster + 1, brevity), abs(wanted - speed) or 1)
            change = size * (way if is_faster else -way)
        speed += change
        pace = (min(abs(speed).bit_length(), 3), change * speed > 0)
        length = coder.number(("keeps", pace), wanted_length)
        spans.append((speed, length))
        _check(spans, ticks := ticks - length)
    return spans
