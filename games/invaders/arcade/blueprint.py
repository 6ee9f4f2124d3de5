"""Invaders' level format: a formation or a boss, and how it attacks."""

import unicodedata
from collections.abc import Iterable
from typing import ClassVar

from games.core.clock import seconds
from games.core.levels import LevelError
from games.core.units import to_units
from games.core.workshop.blueprint import Blueprint
from games.core.workshop.drafts import Cell, Dial, Draft, Fault, LimitError, Setting
from games.invaders.arcade.aliens import ENTRIES, ENTRY_TICKS, Kind
from games.invaders.arcade.bosses import BOSSES
from games.invaders.arcade.formation import LANDING_Y, TOP_Y
from games.invaders.arcade.plan import Wave
from games.invaders.arcade.weapons import RELOAD_TICKS
from games.invaders.pieces import ROW_PITCH

COLUMNS, ROWS, MOST_ALIENS = 11, 6, 48
LONGEST_HINT = 44
NONE = "none"
SKIES = ("colony", "ice moon", "hive")
WAVES_A_SECTOR = 5
DESIGNED = len(SKIES) * WAVES_A_SECTOR
HASTE_STEP_PERCENT = 6
ALIENS = {kind.value: kind.name.title() for kind in Kind if kind is not Kind.MITE}
MARKS = "".join(ALIENS)
HINTS = {
    NONE: "",
    "weapons": "Four of a kind in a row earn a weapon",
    "peepers": "Peepers dive: get off the mark",
    "kegs": "Kegs blow up their neighbours",
    "wardens": "Wardens: fire when the shield opens",
    "jellies": "A jelly splits into two mites",
    "mirrors": "Mirrors fire back: shoot, then move",
    "menders": "Menders revive the fallen: hit them first",
    "pincer": "It drops its guard to strike",
    "wyrm": "Strip its body, then hit its head",
    "mothership": "Her core opens after the beam",
}
"""The hints that the editor offers. A file may have any other."""


def wave_of(draft: Draft) -> Wave:
    """Columns that are empty on both sides are left out, so a narrow formation sways further."""
    settings = draft.settings
    boss = "" if settings["boss"] == NONE else settings["boss"]
    cells = [] if boss else draft.find(MARKS)
    margin = min((min(x, COLUMNS - 1 - x) for x, _ in cells), default=0)
    return Wave(
        name=draft.name,
        aliens=tuple(((y, x - margin), Kind(draft.rows[y][x])) for x, y in cells),
        columns=COLUMNS - 2 * margin if cells else 0,
        hint=settings.get("hint", ""),
        boss=boss,
        sector=SKIES.index(settings["sky"]),
        entry=settings["entry"],
        motion=settings["motion"],
        pace=int(settings["pace"]),
        descent=int(settings["descent"]),
        bombs=int(settings["bombs"]),
        dives=int(settings["dives"]),
        haste_percent=100 + HASTE_STEP_PERCENT * (int(settings["haste"]) - 1),
    )


class WaveBlueprint(Blueprint):
    game = "invaders"
    pieces: ClassVar = ALIENS
    settings = (
        Setting("sky", "Sky", SKIES, SKIES[0]),
        Setting("motion", "Motion", ("march", "ripple", "shear"), "march"),
        Setting("boss", "Boss", (NONE, *BOSSES), NONE),
        Setting.of_numbers("bombs", "Bombs", range(1, 41), 8),
        Setting.of_numbers("dives", "Dives", range(21), 0),
        Setting.of_numbers("pace", "Pace", range(61), 16),
        Setting.of_numbers("descent", "Descent", range(1, 101), 14),
        Setting.of_numbers("haste", "Haste", range(1, 26), 1),
        Setting("entry", "Entry", tuple(ENTRIES), "top"),
    )
    least_size = most_size = (COLUMNS, ROWS)
    files = tuple(f"levels/invaders/{level:02}.txt" for level in range(1, DESIGNED + 1))

    def faults(self, draft: Draft) -> list[Fault]:
        cells = draft.find(MARKS)
        if draft.settings["boss"] != NONE:
            idle = Fault("a boss fights alone, so aliens stay away", tuple(cells), is_fatal=False)
            return [idle] if cells else []
        if not cells:
            return [Fault("the wave needs an alien, or a boss")]
        if landing := _too_low(cells, int(draft.settings["descent"])):
            return [Fault("these may land too soon: lower the descent", landing, is_fatal=False)]
        return []

    def counts(self, draft: Draft) -> dict[str, int]:
        wave = wave_of(draft)
        kinds = [kind for _, kind in wave.aliens]
        found = {name.lower(): kinds.count(Kind(mark)) for mark, name in ALIENS.items()}
        return {"aliens": len(kinds), **found, "boss": int(bool(wave.boss))}

    def painted(self, draft: Draft, cells: Iterable[Cell], mark: str) -> Draft:
        if mark != self.gap and draft.settings["boss"] != NONE:
            raise LimitError("A boss fights alone. Set Boss to none first.")
        changed = super().painted(draft, cells, mark)
        if len(changed.find(MARKS)) > MOST_ALIENS:
            raise LimitError(f"A wave may have {MOST_ALIENS} aliens.")
        return changed

    def dials(self, draft: Draft, row: int) -> list[Dial]:
        hint = draft.settings.get("hint", "")
        hints = HINTS if hint in HINTS.values() else HINTS | {"your own": hint}
        lines = list(hints.values())

        def turned_to(step: int) -> Draft:
            settings = {**draft.settings, "hint": lines[step]}
            return draft._replace(settings={key: each for key, each in settings.items() if each})

        return [*super().dials(draft, row), Dial("Hint", list(hints), lines.index(hint), turned_to)]

    def read_setting(self, key: str, value: str) -> str:
        if key != "hint":
            return super().read_setting(key, value)
        if len(value := unicodedata.normalize("NFC", value)) > LONGEST_HINT:
            raise LevelError(f"hint may have {LONGEST_HINT} characters, and this has {len(value)}")
        return value

    def completed(self, draft: Draft) -> Draft:
        if (count := len(draft.find(MARKS))) > MOST_ALIENS:
            raise LevelError(f"a wave may have {MOST_ALIENS} aliens, and this has {count}")
        settings = {key: value for key, value in draft.settings.items() if value}
        return super().completed(draft._replace(settings=settings))


def _too_low(cells: list[Cell], descent: int) -> tuple[Cell, ...]:
    """The lowest rows that land before two shots can be fired for each of their aliens."""
    for row in sorted({cell.row for cell in cells}, reverse=True):
        lower = tuple(cell for cell in cells if cell.row >= row)
        landing_ticks = (LANDING_Y - TOP_Y - row * ROW_PITCH) * seconds(10) // to_units(descent)
        if landing_ticks < ENTRY_TICKS + 2 * len(lower) * RELOAD_TICKS:
            return lower
    return ()


BLUEPRINT = WaveBlueprint()
