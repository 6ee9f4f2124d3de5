"""Crossing Guard Joe's level format: a school day, and the mix of its traffic and its kids."""

from collections.abc import Iterable
from typing import ClassVar

from games.core.clock import TICKS_PER_SECOND, seconds
from games.core.errors import quoted
from games.core.levels import LevelError
from games.core.workshop.blueprint import Blueprint
from games.core.workshop.drafts import Cell, Draft, Fault, Setting
from games.crossing.arcade.day import Day
from games.crossing.arcade.pieces import ROWS, PupilKind, VehicleKind
from games.crossing.pieces import LEFT_KERB_X, QUEUE_HEAD_X, Sky

DESIGNED_LEVELS = 10
COLUMNS = 7
TRAFFIC_ROW, KIDS_ROW = 0, 1
NONE = "none"
SKIES: tuple[Sky, ...] = ("clear", "dawn", "dusk", "night", "rain", "fog")
VEHICLES: dict[str, VehicleKind] = {
    "c": "car",
    "s": "scooter",
    "b": "bus",
    "a": "ambulance",
    "l": "changer",
}
PUPILS: dict[str, PupilKind] = {
    "k": "plain",
    "r": "runner",
    "d": "dawdler",
    "p": "pair",
    "i": "impatient",
}
KINDS: dict[str, str] = {**VEHICLES, **PUPILS}
NOVELTIES = (*(kind for kind in KINDS.values() if kind not in ("car", "plain")), "rain", "fog")
WAY_ACROSS = QUEUE_HEAD_X - LEFT_KERB_X


def day_from(draft: Draft) -> Day:
    settings = draft.settings
    return Day(
        name=draft.name,
        sky=SKIES[SKIES.index(settings["sky"])],
        new=None if settings["new"] == NONE else settings["new"],
        vehicles=tuple(VEHICLES[mark] for mark in draft.rows[TRAFFIC_ROW] if mark in VEHICLES),
        pupils=tuple(PUPILS[mark] for mark in draft.rows[KIDS_ROW] if mark in PUPILS),
        kids=int(settings["kids"]),
        car_gap_ticks=seconds(60) // int(settings["traffic"]),
        bell_seconds=int(settings["bell"]),
        patience_ticks=seconds(int(settings["patience"])),
    )


class DayBlueprint(Blueprint):
    game = "crossing"
    pieces: ClassVar = {mark: kind.title() for mark, kind in KINDS.items()} | {"k": "Kid"}
    settings = (
        Setting("sky", "Sky", SKIES, SKIES[0]),
        Setting.of_numbers("traffic", "Traffic", range(10, 101), 45),
        Setting.of_numbers("kids", "Kids", range(4, 41), 8),
        Setting.of_numbers("bell", "Bell", range(10, 181), 45),
        Setting.of_numbers("patience", "Patience", range(1, 11), 5),
        Setting("new", "New today", (NONE, *NOVELTIES), NONE),
    )
    least_size = most_size = (COLUMNS, 2)
    files = tuple(f"levels/crossing/{level:02}.txt" for level in range(1, DESIGNED_LEVELS + 1))

    def blank(self) -> Draft:
        return self.completed(super().blank()._replace(rows=("cc", "kk")))

    def faults(self, draft: Draft) -> list[Fault]:
        day, faults = day_from(draft), []
        if not day.vehicles:
            faults.append(Fault("the top row needs a vehicle", (Cell(0, TRAFFIC_ROW),)))
        if not day.pupils:
            faults.append(Fault("the bottom row needs a kid", (Cell(0, KIDS_ROW),)))
        elif doubt := _doubt_of_bell(day):
            faults.append(Fault(doubt, is_fatal=False))
        if day.new and day.new not in (*day.vehicles, *day.pupils, day.sky):
            faults.append(Fault(f"{day.new} is new today, but never comes", is_fatal=False))
        return faults

    def counts(self, draft: Draft) -> dict[str, int]:
        day = day_from(draft)
        return {
            "kids": day.kids,
            "kinds of kid": len(set(day.pupils)),
            "kinds of vehicle": len(set(day.vehicles)),
        }

    def painted(self, draft: Draft, cells: Iterable[Cell], mark: str) -> Draft:
        """A piece lands in its own row, whichever row was touched."""
        if mark != self.gap:
            cells = [cell._replace(row=_row_of(mark)) for cell in cells]
        return super().painted(draft, cells, mark)

    def completed(self, draft: Draft) -> Draft:
        rows = tuple(row.ljust(COLUMNS, self.gap) for row in (*draft.rows, "", "")[:2])
        for row, marks in enumerate(rows):
            for mark in marks.replace(self.gap, ""):
                if _row_of(mark) != row:
                    piece = f"{quoted(mark)} ({self.pieces[mark].lower()})"
                    home = "second row, with the kids" if mark in PUPILS else "first row"
                    raise LevelError(f"{piece} belongs in the {home}")
        return draft._replace(rows=rows)


def _row_of(mark: str) -> int:
    return TRAFFIC_ROW if mark in VEHICLES else KIDS_ROW


def _doubt_of_bell(day: Day) -> str | None:
    """Even on an empty road, only ROWS kids cross at once. Traffic about doubles their time."""
    walks = [WAY_ACROSS // day.speed_of(kind) for kind in day.pupils]
    least_seconds = -(-day.kids // ROWS) * min(walks) // TICKS_PER_SECOND
    if day.bell_seconds < least_seconds:
        return f"the bell cannot be met: they need over {least_seconds} s"
    fair_seconds = 2 * day.kids * sum(walks) // (len(walks) * ROWS * TICKS_PER_SECOND)
    if day.bell_seconds < fair_seconds:
        return f"the bell is hard to meet: try {fair_seconds} s or more"
    return None


BLUEPRINT = DayBlueprint()
