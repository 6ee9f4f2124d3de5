"""The committed Ogg files match their tables and keep the arcade's rules for sound."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest
import soundfile

from games.site.audio import tune_seconds
from tools.sound.files import ASSETS, SCORES, is_current, read_groups
from tools.sound.mixer import EFFECT_LOUDNESS, TUNE_LOUDNESS, loudness, peak, render
from tools.sound.mp3 import MARGIN_SECONDS, TWINS, twin_of
from tools.sound.score import Effect, Tune
from tools.sound.synth import RATE

SOUNDS = read_groups(SCORES, ASSETS, [])
EFFECTS = [path for path, sound in SOUNDS.items() if isinstance(sound, Effect)]
TUNES = [path for path, sound in SOUNDS.items() if isinstance(sound, Tune)]
MIDDLE_C = 60


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parent.name}/{p.stem}")


@cache
def heard(path):
    return soundfile.read(path)[0]


@cache
def loudness_of(path):
    return loudness(heard(path))


def likeness(first, second):
    """1 for the same wave at any volume, and near 0 for unrelated ones."""
    shared = min(len(first), len(second))
    return first[:shared] @ second[:shared] / np.linalg.norm(first) / np.linalg.norm(second)


def test_every_file_has_a_table_and_every_table_a_file():
    files = {*ASSETS.glob("sounds/**/*.*"), *ASSETS.glob("music/**/*.*")}
    assert files == set(SOUNDS)
    twins = {twin_of(path) for path in SOUNDS}
    assert set(TWINS.rglob("*.*")) == twins


@each(SOUNDS)
def test_an_mp3_twin_is_the_same_sound_and_a_tune_has_margins_to_loop_in(path):
    twin, wanted = twin_of(path), heard(path)
    assert is_current(twin, SOUNDS[path]), "run: python -m tools.sound"
    if path in TUNES:
        assert tune_seconds()[path.stem] * RATE == pytest.approx(len(wanted), abs=0.1)
        wanted = np.pad(wanted, round(MARGIN_SECONDS * RATE), mode="wrap")
    assert likeness(soundfile.read(twin)[0], wanted) > 0.85
    assert twin.stat().st_size < (220_000 if path in TUNES else 30_000)


@each(SOUNDS)
def test_a_file_holds_what_its_table_says(path):
    assert is_current(path, SOUNDS[path]), "run: python -m tools.sound"
    rendered = render(SOUNDS[path])
    assert len(heard(path)) == len(rendered), "run: python -m tools.sound --force"
    assert likeness(heard(path), rendered) > 0.9, "run: python -m tools.sound --force"


@each(SOUNDS)
def test_a_file_is_small_mono_vorbis_with_headroom(path):
    info = soundfile.info(path)
    assert (info.subtype, info.channels, info.samplerate) == ("VORBIS", 1, RATE)
    assert path.stat().st_size < (220_000 if path in TUNES else 30_000)
    assert peak(heard(path)) < -3


@each(EFFECTS)
def test_an_effect_starts_and_ends_at_zero(path):
    assert abs(heard(path)[0]) < 0.01
    assert abs(heard(path)[-1]) < 0.001


@each(EFFECTS)
def test_an_effect_is_heard_within_a_frame(path):
    assert peak(heard(path)[: RATE // 60]) > -30


@each(EFFECTS)
def test_an_effect_is_at_its_set_loudness(path):
    # An effect with sharp peaks is turned down a little to keep its headroom.
    assert -3 < loudness_of(path) - EFFECT_LOUDNESS - SOUNDS[path].level < 1


def test_no_two_effects_of_a_game_and_its_cabinet_are_alike():
    for first, second in combinations(EFFECTS, 2):
        if first.parent == second.parent or "cabinet" in (first.parent.name, second.parent.name):
            assert abs(likeness(heard(first), heard(second))) < 0.8, (first, second)


@each(TUNES)
def test_a_tune_runs_twenty_seconds_or_more(path):
    assert len(heard(path)) >= 20 * RATE


@each(TUNES)
def test_a_tune_loops_without_a_click_or_a_gap(path):
    samples = heard(path)
    assert abs(samples[0] - samples[-1]) < 0.02
    assert peak(samples[: RATE // 10]) > -40
    assert peak(samples[-RATE // 2 :]) > -40


@each(TUNES)
def test_a_tune_has_melody_bass_and_percussion(path):
    notes = SOUNDS[path].notes
    single = [note for note in notes if len(note.pitches) == 1 and note.voice.wave != "noise"]
    assert len({note.pitches for note in single if note.pitches[0] >= MIDDLE_C}) >= 5
    assert len({note.pitches for note in single if note.pitches[0] < MIDDLE_C}) >= 3
    assert any(note.voice.wave == "noise" for note in notes)


@each(TUNES)
def test_a_tune_is_levelled_and_stays_under_every_effect(path):
    assert loudness_of(path) == pytest.approx(TUNE_LOUDNESS, abs=1)
    assert loudness_of(path) < min(map(loudness_of, EFFECTS))
