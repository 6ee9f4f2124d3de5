from hypothesis import given
from hypothesis import strategies as st

from games.core.controls import ALL_WAYS, IDLE, SIDEWAYS, Controls, Scheme, Way
from games.core.tape import AIMS, Tape

ways = st.sampled_from([None, *ALL_WAYS])
controls = st.builds(Controls, ways, ways, st.booleans(), st.none() | st.integers(0, AIMS - 1))
stretches = st.lists(st.tuples(controls, st.sampled_from([1, 1, 2, 9, 255, 256, 600])), max_size=12)
plays = stretches.map(lambda pairs: [each for each, ticks in pairs for _ in range(ticks)])


def taped(play, tape=None):
    tape = tape or Tape()
    for each in play:
        tape.append(each)
    return tape


@given(plays, st.data())
def test_a_tape_gives_back_what_it_was_given_from_any_tick(play, data):
    tape, tick = Tape(*taped(play).tracks), data.draw(st.integers(0, len(play)))
    assert (list(tape.read(tick)), tape.ticks) == (play[tick:], len(play))


@given(plays, plays, st.data())
def test_a_tape_that_is_cut_and_continued_is_as_if_it_had_been_made_so(play, sequel, data):
    tape, tick = taped(play), data.draw(st.integers(0, len(play)))
    tape.cut(tick)
    assert taped(sequel, tape) == taped(play[:tick] + sequel)
    assert tape.ticks == tick + len(sequel)


@given(stretches)
def test_extending_a_tape_is_as_if_each_tick_had_been_appended(pairs):
    tape, play = Tape(), []
    for each, ticks in pairs:
        tape.extend(each, ticks)
        play += [each, *[each._replace(tapped=None)] * (ticks - 1)]
    assert (tape, tape.ticks) == (taped(play), len(play))


def test_a_press_that_is_held_is_one_stretch():
    press = [Controls(Way.UP, Way.UP), *[Controls(Way.UP)] * 20]
    assert list(taped([IDLE] * 5 + press).tracks[1]) == [5, 21]


def test_a_tape_fits_only_a_scheme_that_has_its_controls():
    tape = taped([Controls(Way.LEFT, act=True)])
    assert tape.fits(Scheme(holds=SIDEWAYS, acts=True))
    assert not tape.fits(Scheme(holds=SIDEWAYS))
    assert not tape.fits(Scheme(taps=ALL_WAYS, acts=True))
