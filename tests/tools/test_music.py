"""Each Arcade mode has music enough for a long run, and no tune borrows another's melody."""

from collections import defaultdict
from itertools import combinations, pairwise

import pytest

from games.core.clock import seconds
from games.engine.speaker import Speaker
from tests.modes import SETUPS, name_of
from tests.rig import FakeHost
from tools.sound.files import ASSETS, SCORES, read_groups
from tools.sound.score import Tune

TUNES = {s.name: s for s in read_groups(SCORES, ASSETS, []).values() if isinstance(s, Tune)}
ORIGINALS = [name for name in TUNES if not name.endswith("-hurry")]
MIDDLE_C = 60
QUIETEST_LEAD = 0.35
"""The voices that play chords are quieter than this."""
PHRASE_NOTES = 12


def melody(tune):
    """Each note of the melody, as its start in bars and its pitch."""
    return sorted(
        (round(note.start / tune.bar_length, 6), note.pitches[0])
        for note in tune.notes
        if note.voice.wave != "noise"
        and note.voice.volume >= QUIETEST_LEAD
        and note.pitches[0] >= MIDDLE_C
    )


def different_seconds(tune):
    """How long a tune lasts without the pairs of bars whose melody it has already played."""
    pairs = defaultdict(list)
    for start, pitch in melody(tune):
        pairs[start // 2].append((round(start % 2, 6), pitch))
    return len({tuple(notes) for notes in pairs.values()}) * 2 * tune.bar_length


def phrases(tune):
    """Each run of notes in the melody, as intervals, which are the same in any key."""
    steps = [second - first for (_, first), (_, second) in pairwise(melody(tune))]
    length = PHRASE_NOTES - 1
    return {tuple(steps[at : at + length]) for at in range(len(steps) - length + 1)}


def opening_tune(setup, world):
    """The first tune that is played in a level."""
    view, pilot = setup.mode.new_view(world, Speaker(FakeHost())), setup.mode.new_autopilot(world)
    for _ in range(seconds(20)):
        if tune := view.tune():
            return tune
        world.step(pilot.controls())
        view.update()
    pytest.fail(f"level {world.level} has no music")


@pytest.mark.parametrize("setup", [s for s in SETUPS if s.mode_name == "arcade"], ids=name_of)
def test_the_designed_levels_have_three_minutes_of_different_music(setup):
    levels = range(1, setup.mode.ending.last_level + 1)
    heard = {opening_tune(setup, setup.mode.rules.new_world_at(1, level)) for level in levels}
    assert sum(different_seconds(TUNES[name]) for name in heard if name in ORIGINALS) >= 180


@pytest.mark.parametrize(("name", "bars"), [("pacman_fright", 8), ("crossing_arcade", 16)])
def test_a_repeated_section_is_not_different_music_even_with_swing(name, bars):
    assert different_seconds(TUNES[name]) == pytest.approx(bars * TUNES[name].bar_length)


def test_no_two_tunes_share_a_phrase():
    known = {name: phrases(TUNES[name]) for name in ORIGINALS}
    assert all(known.values())
    assert [(a, b) for a, b in combinations(known, 2) if known[a] & known[b]] == []
