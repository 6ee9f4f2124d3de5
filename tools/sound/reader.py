"""Reads a group's TOML file into effects and tunes, with their variants."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from pathlib import Path

from tools.sound.notation import Slot, bar_slots, count_bars, read_notes, read_pitch
from tools.sound.score import Effect, Note, ScoreError, Sound, Tune, Voice
from tools.sound.table import Table

WAVES = ("pulse", "triangle", "noise")
BEATS_IN_A_BAR = 4

Band = dict[str, tuple[Voice, float | None]]
"""A score's voices by name, each with the pitch that its `x` plays."""


def read_score(path: Path) -> list[Sound]:
    """Every sound that the file asks for. Raises ScoreError at the first mistake."""
    try:
        score = Table(tomllib.loads(path.read_text(encoding="utf-8")))
        score.allow_only(("voices", "effects", "tunes"))
        band = {name: _read_voice(table) for name, table in _entries(score, "voices")}
        sounds: list[Sound] = []
        for name, table in _entries(score, "effects"):
            sounds += _read_effects(name, table, band)
        for name, table in _entries(score, "tunes"):
            sounds += _read_tunes(name, table, band)
    except (ScoreError, tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise ScoreError(f"{path.name}: {error}") from None
    return sounds


def _entries(score: Table, kind: str) -> Iterator[tuple[str, Table]]:
    # Names become file names, in which the hyphen is kept for variants.
    entries = score.table(kind)
    for name in entries:
        if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
            raise entries.error(name, "a name is lower-case letters, digits and underscores")
        yield name, entries.table(name)


@contextmanager
def _blaming(table: Table, key: str) -> Iterator[None]:
    """Add the key's path to an error in its notation."""
    try:
        yield
    except ScoreError as error:
        raise table.error(key, str(error)) from None


def _read_voice(table: Table) -> tuple[Voice, float | None]:
    table.allow_only([field.name for field in fields(Voice)] + ["pitch"])
    wave = table.text("wave")
    if wave not in WAVES:
        raise table.error("wave", f"must be one of {', '.join(WAVES)}, not {wave!r}")
    voice = Voice(
        wave=wave,
        duty=table.number("duty", 0.1, 0.5, default=0.5),
        volume=table.number("volume", 0.01, 2, default=1),
        gate=table.number("gate", 0.1, 1, default=1),
        decay=table.number("decay", 0.005, 5, default=0.2),
        sustain=table.number("sustain", 0, 1, default=0),
        slide=table.number("slide", -48, 48, default=0),
        vibrato=table.number("vibrato", 0, 12, default=0),
        echo=table.number("echo", 0, 0.5, default=0),
    )
    if "pitch" not in table:
        return voice, None
    pitch = table.text("pitch")
    with _blaming(table, "pitch"):
        return voice, read_pitch(pitch)


def _read_effects(name: str, table: Table, band: Band) -> list[Effect]:
    table.allow_only(("slot", "level", "steps", "play"))
    slot_length = table.number("slot", 0.01, 2)
    tracks = table.table("play")
    tracks.allow_only(band)
    notes: list[Note] = []
    for voice in tracks:
        slots = [Slot(word, slot_length) for word in tracks.text(voice).split()]
        with _blaming(tracks, voice):
            notes += read_notes(slots, *band[voice], start=0)
    if not notes:
        raise table.error("play", "has no notes")
    level = table.number("level", -6, 0, default=0)
    if "steps" not in table:
        return [Effect(name, tuple(notes), level)]
    return [
        Effect(f"{name}-{index}", tuple(_transposed(note, step) for note in notes), level)
        for index, step in enumerate(table.numbers("steps", -24, 24))
    ]


def _transposed(note: Note, semitones: float) -> Note:
    return replace(note, pitches=tuple(pitch + semitones for pitch in note.pitches))


def _read_tunes(name: str, table: Table, band: Band) -> list[Tune]:
    table.allow_only(("tempo", "hurry", "swing", "form", "sections"))
    tempos = {name: table.number("tempo", 40, 300)}
    if "hurry" in table:
        tempos[f"{name}-hurry"] = table.number("hurry", tempos[name] + 1, 400)
    return [_read_tune(title, table, band, tempo) for title, tempo in tempos.items()]


def _read_tune(name: str, table: Table, band: Band, tempo: float) -> Tune:
    bar_length = BEATS_IN_A_BAR * 60 / tempo
    swing = table.number("swing", 0, 0.5, default=0)
    form = table.text("form").split()
    sections = table.table("sections")
    sections.allow_only(form)
    notes: list[Note] = []
    bars = 0
    for section in form:
        tracks = sections.table(section)
        tracks.allow_only(band)
        longest = max((count_bars(tracks.text(voice)) for voice in tracks), default=0)
        if not longest:
            raise sections.error(section, "is in the form but has no tracks")
        for voice in tracks:
            track = tracks.text(voice)
            with _blaming(tracks, voice):
                slots = bar_slots(track, bar_length, swing) * _repeats(track, longest)
                notes += read_notes(slots, *band[voice], start=bars * bar_length)
        bars += longest
    if not notes:
        raise table.error("sections", "have no notes")
    return Tune(name, tuple(notes), bars, bar_length)


def _repeats(track: str, section_bars: int) -> int:
    repeats, left_over = divmod(section_bars, count_bars(track))
    if left_over:
        raise ScoreError(f"{count_bars(track)} bars cannot repeat to fill {section_bars}")
    return repeats
