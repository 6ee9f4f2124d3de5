"""Arcade Shadow Leap's level format. It has no grid: each lane is a setting."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from games.core.errors import quoted
from games.core.levels import LevelError
from games.core.workshop.blueprint import Blueprint, Size
from games.core.workshop.drafts import UNNAMED, Cell, Dial, Draft, Fault
from games.leap.arcade import editing
from games.leap.arcade.faults import cells_under, lane_faults
from games.leap.arcade.lane_text import LANE_KEYS, lane_in, lanes_of, read_lane, write_lane
from games.leap.arcade.lanes import COLUMN_XS, KINDS, LAMP, LANES, excess_among
from games.leap.pieces import Log, LongLog

DESIGNED_LEVELS = 10
VISITORS = {"fly": "Fly", "stray": "Stray frog", "lurker": "Lurker"}
"""The label of each visitor, by its word in a level's text."""
KINDS_BY_MARK = {kind.mark: kind for kind in KINDS}
_LANES_BY_KEY = {key: number for number, key in LANE_KEYS.items()}
_YES, _NO = ("yes", "true", "on"), ("no", "false", "off", "")
_FIRST_LANES = {
    2: "longLog x3",
    3: "turtle x4",
    4: "longLog x3",
    5: "log x4",
    6: "turtle x4",
    11: "bus x2",
}


def is_night(draft: Draft) -> bool:
    return "night" in draft.settings


def visitors_of(draft: Draft) -> tuple[str, ...]:
    return tuple(draft.settings.get("visitors", "").split())


class LanesBlueprint(Blueprint):
    game = "leap"
    pieces: ClassVar = {kind.mark: kind.label for kind in KINDS}
    least_size = most_size = (0, 0)
    files = tuple(f"levels/leap/arcade/{level + 1:02}.txt" for level in range(DESIGNED_LEVELS))

    def blank(self) -> Draft:
        """The river lacks only its nearest row."""
        lanes = (read_lane(number, text) for number, text in _FIRST_LANES.items())
        return Draft(UNNAMED, {LANE_KEYS[lane.number]: write_lane(lane) for lane in lanes})

    def faults(self, draft: Draft) -> list[Fault]:
        lanes = lanes_of(draft)
        faults = list(lane_faults(lanes))
        lamps = tuple(cell for lane in lanes for cell in cells_under(lane, lane.all_of(LAMP)))
        if lamps and not is_night(draft):
            faults.append(Fault("lamps are seen only at night", lamps, is_fatal=False))
        has_log = any(one.kind.mover in (Log, LongLog) for lane in lanes for one in lane.things)
        if "stray" in visitors_of(draft) and not has_log:
            faults.append(Fault("the stray frog needs a log to wait on", is_fatal=False))
        return sorted(faults, key=lambda fault: not fault.is_fatal)

    def counts(self, draft: Draft) -> dict[str, int]:
        found = Counter(thing.kind.name for lane in lanes_of(draft) for thing in lane.things)
        return {kind.name: found[kind.name] for kind in KINDS if kind.name in found}

    def size(self, draft: Draft) -> Size:
        return len(COLUMN_XS), len(LANES)

    def mark_at(self, draft: Draft, cell: Cell) -> str:
        thing = editing.thing_at(lane_in(draft, LANES[cell.row]).things, cell.column)
        return thing.kind.mark if thing else self.gap

    def painted(self, draft: Draft, cells: Iterable[Cell], mark: str) -> Draft:
        return editing.painted(draft, cells, KINDS_BY_MARK.get(mark))

    def dials(self, draft: Draft, row: int) -> list[Dial]:
        visitors, steps = visitors_of(draft), ("No", "Yes")

        def night_turned_to(step: int) -> Draft:
            return editing.with_setting(draft, "night", "yes" * step)

        def visitor_turned_to(visitor: str, step: int) -> Draft:
            coming = (each for each in VISITORS if (step if each == visitor else each in visitors))
            return editing.with_setting(draft, "visitors", " ".join(coming))

        return [
            *editing.lane_dials(draft, LANES[row]),
            Dial("Night", steps, int(is_night(draft)), night_turned_to),
            *(
                Dial(label, steps, int(visitor in visitors), partial(visitor_turned_to, visitor))
                for visitor, label in VISITORS.items()
            ),
        ]

    def read_setting(self, key: str, value: str) -> str:
        if number := _LANES_BY_KEY.get(key):
            return write_lane(read_lane(number, value))
        if key == "night":
            if value.lower() not in _YES + _NO:
                raise LevelError(f"night must be yes or no, not {quoted(value)}")
            return "yes" * (value.lower() in _YES)
        if key == "visitors":
            words = re.findall(r"[^\s,;]+", value.lower())
            if unknown := [word for word in words if word not in (*VISITORS, "none", "and")]:
                raise LevelError(
                    f"{quoted(unknown[0])} is not a visitor: use {', '.join(VISITORS)}"
                )
            return " ".join(visitor for visitor in VISITORS if visitor in words)
        known = f"lane {LANES[0]} to lane {LANES[-1]}, night or visitors"
        raise LevelError(f"there is no setting called {quoted(key)}: use {known}")

    def completed(self, draft: Draft) -> Draft:
        if excess := excess_among(lanes_of(draft)):
            raise LevelError(excess)
        return draft._replace(settings={key: text for key, text in draft.settings.items() if text})


BLUEPRINT = LanesBlueprint()
