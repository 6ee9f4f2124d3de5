"""Reads a track such as `C5 - . E5+G5 | x . x .` into notes."""

import re
from dataclasses import dataclass, replace

from tools.sound.score import Note, ScoreError, Voice

HOLD, REST, HIT, BAR_LINE = "-", ".", "x", "|"
SLOTS_IN_A_BAR = (1, 2, 4, 8, 12, 16)
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


@dataclass(frozen=True)
class Slot:
    """One word of a track, and how long it lasts."""

    word: str
    length: float


def read_pitch(name: str) -> float:
    """The MIDI number of a note name: `C4` is 60."""
    match = re.fullmatch(r"([A-G])([#b]?)([1-7])", name)
    if not match:
        raise ScoreError(f"{name!r} is not a note from C1 to B7, such as C4, F#5 or Bb2")
    letter, accidental, octave = match.groups()
    return 12 * (int(octave) + 1) + LETTERS[letter] + ACCIDENTALS[accidental]


def count_bars(track: str) -> int:
    return track.count(BAR_LINE) + 1


def bar_slots(track: str, bar_length: float, swing: float) -> list[Slot]:
    """Share each bar among its words. Swing lengthens the first eighth note of each pair."""
    slots = []
    for number, bar in enumerate(track.split(BAR_LINE), start=1):
        words = bar.split()
        if len(words) not in SLOTS_IN_A_BAR:
            raise ScoreError(f"bar {number} has {len(words)} slots, not one of {SLOTS_IN_A_BAR}")
        for index, word in enumerate(words):
            length = bar_length / len(words)
            if len(words) % 8 == 0:
                eighth = index * 8 // len(words)
                length *= 1 - swing if eighth % 2 else 1 + swing
            slots.append(Slot(word, length))
    return slots


def read_notes(slots: list[Slot], voice: Voice, hit: float | None, start: float) -> list[Note]:
    """The notes that `voice` plays from time `start`. An `x` plays the pitch `hit`."""
    notes: list[Note] = []
    sounding = False
    for slot in slots:
        if slot.word == HOLD:
            if not sounding:
                raise ScoreError(f"{HOLD!r} has no note before it to hold")
            notes[-1] = replace(notes[-1], length=notes[-1].length + slot.length)
        elif slot.word != REST:
            notes.append(Note(voice, _read_pitches(slot.word, hit), start, slot.length))
        sounding = slot.word != REST
        start += slot.length
    return notes


def _read_pitches(word: str, hit: float | None) -> tuple[float, ...]:
    if word != HIT:
        return tuple(read_pitch(name) for name in word.split("+"))
    if hit is None:
        raise ScoreError(f"{HIT!r} needs a voice that has a pitch")
    return (hit,)
