"""The range coder gives back every bit, and the reader survives whatever it is given."""

import random
from contextlib import suppress

import pytest

from games.cabinet.services.links import read_replay
from games.catalog import GAMES
from games.core.controls import Controls
from games.core.links import tape_model
from games.core.links.codec import write_run
from games.core.links.envelope import LinkError, seal, unseal
from games.core.links.range_coder import Decoder, Encoder
from games.core.run import Recording
from games.core.tape import AIMS, Tape
from tests.modes import SETUPS, name_of

ROUNDS = 10


class Straddler(Encoder):
    """Chooses the bits that keep its range across the middle, where no byte can be settled."""

    narrowest = 2**32

    def _decide(self, split, bit):
        self.narrowest = min(self.narrowest, self._high - self._low)
        return split < 2**31 if self._high - self._low > 1 else bit


def test_no_bit_is_lost_when_the_range_is_as_narrow_as_it_can_be():
    chance, encoder = random.Random(1), Straddler()
    contexts = chance.choices(range(5), k=5000)
    bits = [encoder.bit(context, chance.random() < 0.5) for context in contexts]
    decoder = Decoder(encoder.finish())
    assert encoder.narrowest == 1
    assert [decoder.bit(context, False) for context in contexts] == bits


def random_tape(scheme, chance):
    tape = Tape()
    for _ in range(chance.choice([0, 1, 5, 60])):
        aim = chance.choice([None, 0, AIMS - 1, chance.randrange(AIMS)]) if scheme.aims else None
        held = chance.choice([None, *scheme.holds]) if aim is None else None
        act = scheme.acts and chance.random() < 0.5
        tape.append(Controls(held, chance.choice([None, *scheme.taps]), act, aim))
        for _ in range(chance.choice([0, 0, 0, 1, 9, 300])):
            tape.append(Controls(held, None, act, aim))
    return tape


@pytest.mark.parametrize("setup", SETUPS, ids=name_of)
def test_any_tape_comes_back_and_a_changed_one_is_playable_or_refused(setup):
    chance, rules = random.Random(name_of(setup)), setup.mode.rules
    for _ in range(ROUNDS):
        tape = random_tape(rules.scheme, chance)
        link = write_run(Recording(rules, 1, tape))
        assert list(read_replay(GAMES, link)[1].tape.read()) == list(tape.read())
        for _ in range(8):
            data = bytearray(unseal(link)[1])
            at = chance.randrange(len(data))
            stray = chance.choice([chance.randbytes(1), b"9", b"-", b"\xff" * 9, bytes(9)])
            data[at : at + chance.randint(0, 2)] = stray
            with suppress(LinkError):
                assert read_replay(GAMES, seal(bytes(data)))[1].tape.fits(rules.scheme)


def test_more_button_states_than_would_be_quick_to_read_are_not_range_coded(monkeypatch):
    count = tape_model.MOST_BUTTON_STATES + 1
    tape = Tape(bytes(reversed(range(count))), b"\1" * count, b"\x80" * count, bytes(count))
    assert tape_model.encode_tape(tape) is None
    with monkeypatch.context() as patch:
        patch.setattr(tape_model, "MOST_BUTTON_STATES", count)
        coded = tape_model.encode_tape(tape)
    with pytest.raises(ValueError, match="no such buttons"):
        tape_model.decode_tape(coded, count)
