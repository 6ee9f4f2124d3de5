"""Tables become the notes and files that docs/sound.md promises, and mistakes are named."""

import re
from pathlib import Path

import numpy as np
import pytest

from tools.sound.__main__ import main
from tools.sound.mixer import render
from tools.sound.reader import read_score
from tools.sound.synth import RATE, play

SCORE = """
[voices]
lead = { wave = "pulse", sustain = 1 }
drum = { wave = "noise", pitch = "A5" }

[effects.hop]
slot = 0.5
steps = [0, 12]
play.lead = "A4 -"

[tunes.song]
tempo = 120
hurry = 240
form = "verse verse"
sections.verse.lead = "C4 - . C#4+Bb4 | - . . G4"
sections.verse.drum = "x"
"""


@pytest.fixture
def read(tmp_path):
    def read(text=SCORE):
        (tmp_path / "game.toml").write_text(text)
        return {sound.name: sound for sound in read_score(tmp_path / "game.toml")}

    return read


@pytest.fixture
def run(tmp_path):
    """Run the command on a score, and return the bytes of each file that there then is."""

    def run(text=SCORE, *arguments):
        (tmp_path / "game.toml").write_text(text)
        main(list(arguments), scores=tmp_path, assets=tmp_path, twins=tmp_path / "mp3")
        return {p.relative_to(tmp_path).as_posix(): p.read_bytes() for p in tmp_path.rglob("*.ogg")}

    return run


def track(tune, wave):
    return [(n.pitches, n.start, n.length) for n in tune.notes if n.voice.wave == wave]


def spectrum(note):
    """The strength of each whole frequency in a note that lasts a second."""
    return np.abs(np.fft.rfft(play(note) * np.hanning(RATE)))


def test_a_bar_is_shared_among_notes_rests_and_holds(read):
    notes = track(read()["song"], "pulse")
    assert notes[:4] == [((60,), 0, 1), ((61, 70), 1.5, 1), ((67,), 3.5, 0.5), ((60,), 4, 1)]


def test_a_short_track_repeats_to_fill_its_section(read):
    assert track(read()["song"], "noise") == [((81,), start, 2) for start in (0, 2, 4, 6)]


def test_swing_delays_the_off_beats_and_leaves_the_beats(read):
    swung = SCORE.replace("hurry = 240", "swing = 0.5").replace('"x"', '"x x x x . . . ."')
    starts = [start for _, start, _ in track(read(swung)["song"], "noise")]
    assert starts[:5] == [0, 0.375, 0.5, 0.875, 2]


def test_a_hurry_twin_is_the_same_tune_faster(read):
    tune, twin = read()["song"], read()["song-hurry"]
    assert [note.pitches for note in twin.notes] == [note.pitches for note in tune.notes]
    assert (len(render(tune)), len(render(twin))) == (8 * RATE, 4 * RATE)


def test_steps_sound_at_their_pitches(read):
    assert [spectrum(read()[name].notes[0]).argmax() for name in ("hop-0", "hop-1")] == [440, 880]


def test_a_high_pulse_does_not_alias(read):
    strengths = spectrum(read(SCORE.replace("A4 -", "A7 -"))["hop-0"].notes[0])
    assert strengths[:3400].max() < strengths[3520] / 10_000


def test_a_note_fades_in_and_out(read):
    samples = np.abs(play(read()["hop-0"].notes[0]))
    assert samples[0] == samples[-1] == 0
    assert max(samples[: RATE // 1000].max(), samples[-RATE // 1000 :].max()) < samples.max() / 2


def test_echoes_of_the_last_note_wrap_round_to_the_start(read):
    late = SCORE.replace("C4 - . C#4+Bb4 | -", ". | .").replace('"x"', '"."')
    assert not render(read(late)["song"])[:RATE].any()
    assert render(read(late.replace("sustain", "echo = 0.3, sustain"))["song"])[:RATE].any()


def test_only_sounds_whose_tables_changed_are_written_again(run):
    before = run()
    assert len(before) == 4
    assert run(SCORE + "# A remark.") == before
    after = run(SCORE.replace("[0, 12]", "[0, 7]"))
    assert [name for name in after if after[name] != before[name]] == ["sounds/game/hop-1.ogg"]


def test_force_writes_unchanged_sounds(run, capsys):
    run()
    capsys.readouterr()
    run(SCORE, "--force", "game")
    assert "music/song-hurry.ogg" in capsys.readouterr().out


def test_a_damaged_file_is_written_again(run, tmp_path):
    run()
    (tmp_path / "music/song.ogg").write_text("not a sound")
    assert run()["music/song.ogg"].startswith(b"OggS")


def test_an_unknown_group_lists_the_known_ones(run):
    with pytest.raises(SystemExit, match="no group 'gmae'; the groups are game"):
        run(SCORE, "gmae")


def test_two_groups_cannot_name_the_same_tune(run, tmp_path):
    (tmp_path / "other.toml").write_text(SCORE)
    with pytest.raises(SystemExit, match="another group has a tune named 'song'"):
        run()


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("[voices]", "[voices", "line 2"),
        ("[effects.hop]", "[effect.hop]", "effect: unknown here"),
        ("[effects.hop]", '[effects."../hop"]', "a name is lower-case"),
        ('"pulse"', '"sine"', "voices.lead.wave: must be one of pulse, triangle, noise"),
        ("sustain = 1", "sustian = 1", "voices.lead.sustian: unknown here"),
        ("sustain = 1", "sustain = true", "sustain: must be a number from 0 to 1, not True"),
        ('"A5"', '"high"', "voices.drum.pitch: 'high' is not a note"),
        ("slot = 0.5", "", "effects.hop.slot: is missing"),
        ("[0, 12]", "8", "steps: must be a list of numbers"),
        ("play.lead", "play", "effects.hop.play: must be a table"),
        ("play.lead", "play.tuba", "play.tuba: unknown here; expected one of: lead, drum"),
        ("A4 -", "H4", "effects.hop.play.lead: 'H4' is not a note"),
        ("A4 -", "A4 . -", "'-' has no note before it"),
        ("A4 -", "x", "'x' needs a voice that has a pitch"),
        ("A4 -", ". .", "effects.hop.play: has no notes"),
        ("hurry = 240", "hurry = 100", "tunes.song.hurry: must be a number from 121"),
        (". . G4", ". G4", "tunes.song.sections.verse.lead: bar 2 has 3 slots"),
        ('"x"', '"x | x | x"', "2 bars cannot repeat to fill 3"),
        ("verse verse", "verse chorus", "sections.chorus: is in the form but has no tracks"),
        ("verse.drum", "coda.drum", "sections.coda: unknown here"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(run, tmp_path, right, wrong, message):
    with pytest.raises(SystemExit, match=rf"^error: game\.toml: .*{re.escape(message)}"):
        run(SCORE.replace(right, wrong))
    assert not list(tmp_path.rglob("*.ogg"))


def test_the_example_in_the_docs_renders(run):
    page = (Path(__file__).parents[2] / "docs/sound.md").read_text(encoding="utf-8")
    assert "music/pond-hurry.ogg" in run(page.split("```toml")[1].split("```")[0])
