"""An adaptive binary range coder. Links depend on every bit of what it does.

Each bit is coded under a context, and costs less the more often that context has seen it. The
encoder and the decoder have the same methods, so that one model drives both.

The range may get very narrow, which wastes a little room but loses nothing. Its ends differ before
every bit, so both parts of a split hold a value, and ends that meet are shifted out whole.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable

_WHOLE = 2**32 - 1
_FIRST_COUNT, _COUNT_STEP = 2, 3
_LONGEST_NUMBER = 24
_MODELLED_BITS = 2
"""So many bits after a number's leading one each learn their own odds. The rest share theirs."""


class Coder(ABC):
    def __init__(self) -> None:
        self._low, self._high = 0, _WHOLE
        self._counts: dict[Hashable, list[int]] = {}

    @abstractmethod
    def _decide(self, split: int, bit: bool) -> bool:
        """The bit to code. The range up to and including `split` stands for 0."""

    @abstractmethod
    def _shift(self, byte: int) -> None:
        """Both ends of the range begin with this byte, so it is settled."""

    def bit(self, context: Hashable, bit: bool) -> bool:
        """Code a bit, and give it back. A decoder takes no notice of the one that it is given."""
        counts = self._counts.get(context)
        if counts is None:
            counts = self._counts[context] = [_FIRST_COUNT, _FIRST_COUNT]
        low, high = self._low, self._high
        split = low + (high - low) * counts[0] // (counts[0] + counts[1])
        if bit := self._decide(split, bit):
            low = split + 1
        else:
            high = split
        counts[bit] += _COUNT_STEP
        while (low ^ high) >> 24 == 0:
            self._shift(low >> 24)
            low, high = low << 8 & _WHOLE, high << 8 & _WHOLE | 255
        self._low, self._high = low, high
        return bit

    def number(self, context: Hashable, number: int) -> int:
        """Code a number from 1 up: first how many bits it has, and then those bits."""
        size, wanted = 0, number.bit_length() - 1
        while size < _LONGEST_NUMBER and self.bit((context, size), size < wanted):
            size += 1
        coded = 1
        for place in reversed(range(size)):
            so_far = coded if coded >> _MODELLED_BITS == 0 else 0
            coded = 2 * coded + self.bit((context, size, so_far), bool(number >> place & 1))
        return coded


class Encoder(Coder):
    def __init__(self) -> None:
        super().__init__()
        self._bytes = bytearray()

    def _decide(self, split: int, bit: bool) -> bool:
        return bit

    def _shift(self, byte: int) -> None:
        self._bytes.append(byte)

    def finish(self) -> bytes:
        return bytes(self._bytes) + bytes([(self._low >> 24) + 1])


class Decoder(Coder):
    """Past the end of its bytes it reads zeros."""

    def __init__(self, data: bytes) -> None:
        super().__init__()
        self._rest = iter(data[4:])
        self._value = int.from_bytes(data[:4].ljust(4, b"\0"))

    def _decide(self, split: int, bit: bool) -> bool:
        return self._value > split

    def _shift(self, byte: int) -> None:
        self._value = self._value << 8 & _WHOLE | next(self._rest, 0)
