"""The controls of every tick of a run, kept as small as they will travel."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, product, repeat

from games.core.controls import ALL_WAYS, IDLE, Controls, Scheme
from games.core.errors import ControlsError

LONGEST_STRETCH = 255
AIMS = 512
_BIAS = 128
"""Makes the high byte of a small change of aim zero, whichever way it goes."""

# Links hold indexes into this table, so its order must never change.
MEANINGS = list(product((False, True), (False, True), (None, *ALL_WAYS), (None, *ALL_WAYS)))
CODES = {meaning: code for code, meaning in enumerate(MEANINGS)}


def _fault_in(scheme: Scheme, controls: Controls) -> str:
    """Why a run with this scheme cannot have these controls. Empty if it can."""
    held, tapped, act, aim = controls
    for name, way, ways in (("held", held, scheme.holds), ("tapped", tapped, scheme.taps)):
        if way is not None and way not in ways:
            return f"{name} is {way!r}, but can be only {', '.join(['None', *map(str, ways)])}"
    if act is not False and not (scheme.acts and act is True):
        return f"act is {act!r}, but can be only False{' or True' * scheme.acts}"
    if aim is None:
        return ""
    if not scheme.aims:
        return f"aim is {aim!r}, but can be only None"
    if type(aim) is not int or not 0 <= aim < AIMS:
        return f"aim is {aim!r}, but must be a whole number from 0 to {AIMS - 1}"
    return "aim and held cannot be set together" if held else ""


def check_controls(scheme: Scheme, controls: Controls) -> None:
    if fault := _fault_in(scheme, controls):
        raise ControlsError(f"in this mode, {fault}")


class Tape:
    """Stretches of unchanging controls. A tap belongs to the first tick of its stretch alone.

    Each of the four tracks has a byte for each stretch: its code, its length in ticks, and the
    low and high bytes of how far the aim moved.
    """

    def __init__(self, *tracks: bytes) -> None:
        self.tracks = [bytearray(track) for track in tracks or [b""] * 4]
        self.ticks = sum(self.tracks[1])
        self._aim = self._aim_before(len(self.tracks[0]))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tape) and other.tracks == self.tracks

    @property
    def has_presses(self) -> bool:
        return any(any(MEANINGS[code][1:]) for code in set(self.tracks[0]))

    @property
    def has_aim(self) -> bool:
        return any(MEANINGS[code][0] for code in set(self.tracks[0]))

    def fits(self, scheme: Scheme) -> bool:
        """Whether a player of a game with this scheme could have made it."""
        possible = {
            code
            for code, (aims, act, tapped, held) in enumerate(MEANINGS)
            if not _fault_in(scheme, Controls(held, tapped, act, 0 if aims else None))
        }
        return set(self.tracks[0]) <= possible and 0 not in self.tracks[1]

    def append(self, controls: Controls) -> None:
        codes, lengths, lows, highs = self.tracks
        held, tapped, act, aim = controls
        move = 0 if aim is None else aim - self._aim
        self.ticks += 1
        self._aim += move
        if codes and not (tapped or move) and lengths[-1] < LONGEST_STRETCH:
            had_aim, had_act, _, had_held = MEANINGS[codes[-1]]
            if had_held is held and had_act == act and had_aim == (aim is not None):
                lengths[-1] += 1
                return
        high, low = divmod((move + _BIAS) % AIMS, 256)
        codes.append(CODES[aim is not None, act, tapped, held])
        lengths.append(1)
        lows.append(low)
        highs.append(high)

    def extend(self, controls: Controls, ticks: int) -> None:
        """Append so many ticks of the same controls. Only the first has their tap."""
        lengths = self.tracks[1]
        while ticks:
            self.append(controls)
            more = min(ticks - 1, LONGEST_STRETCH - lengths[-1])
            lengths[-1] += more
            self.ticks += more
            if ticks := ticks - 1 - more:
                controls = controls._replace(tapped=None)

    def read(self, tick: int = 0) -> Iterator[Controls]:
        """The controls from this tick on."""
        first, played = self._find(tick)
        aim = self._aim_before(first)
        for code, length, low, high in zip(*(track[first:] for track in self.tracks), strict=True):
            aims, act, tapped, held = MEANINGS[code]
            aim = (aim + low + 256 * high - _BIAS) % AIMS
            controls = Controls(held, None, act, aim if aims else None) if code else IDLE
            if tapped and not played:
                yield controls._replace(tapped=tapped)
                played = 1
            yield from repeat(controls, length - played)
            played = 0

    def cut(self, tick: int) -> None:
        """Forget this tick and all after it."""
        whole, played = self._find(tick)
        for track in self.tracks:
            del track[whole + bool(played) :]
        if played:
            self.tracks[1][-1] = played
        self.ticks = min(self.ticks, tick)
        self._aim = self._aim_before(len(self.tracks[0]))

    def _find(self, tick: int) -> tuple[int, int]:
        """The stretch that a tick is in, and how much of that comes before it."""
        if not tick:
            return 0, 0
        ends = list(accumulate(self.tracks[1], initial=0))
        stretch = bisect_right(ends, tick) - 1
        return stretch, min(tick, self.ticks) - ends[stretch]

    def _aim_before(self, stretch: int) -> int:
        low, high = (sum(track[:stretch]) for track in self.tracks[2:])
        return (low + 256 * high - _BIAS * stretch) % AIMS
