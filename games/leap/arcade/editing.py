"""What the editor's brush and dials do to a level's lanes."""

from collections.abc import Iterable
from itertools import cycle, islice

from games.core.workshop.drafts import Cell, Dial, Draft, LimitError
from games.leap.arcade.lane_text import LANE_KEYS, lane_in, lanes_of, write_lane
from games.leap.arcade.lanes import (
    CELL,
    COLUMN_XS,
    KINDS,
    LANES,
    PLACES,
    SPEEDS,
    Kind,
    LanePlan,
    Thing,
    excess_among,
    excess_in,
    most_movers_in,
    spread_out,
)

NUDGE = 6
"""A ride that does not fit where the finger is tries places this far apart."""
FIRST_COUNT = 3
"""An empty lane gets this many movers when a kind is picked for it."""
_SPEED_STEPS = tuple(map(str, SPEEDS))


def with_setting(draft: Draft, key: str, value: str) -> Draft:
    """A draft keeps no empty setting, since its text would not."""
    settings = {**draft.settings, key: value}
    return draft._replace(settings={key: value for key, value in settings.items() if value})


def with_lane(draft: Draft, lane: LanePlan) -> Draft:
    """Raises LimitError."""
    others = [other for other in lanes_of(draft) if other.number != lane.number]
    if excess := excess_in(lane) or excess_among([*others, lane]):
        raise LimitError(f"{excess.capitalize()}.")
    return with_setting(draft, LANE_KEYS[lane.number], write_lane(lane))


def thing_at(things: Iterable[Thing], column: int) -> Thing | None:
    """The thing that starts in a column, or the nearest if there are several."""
    there = (thing for thing in things if column in thing.columns)
    return min(there, key=lambda thing: abs(thing.start - COLUMN_XS[column]), default=None)


def painted(draft: Draft, cells: Iterable[Cell], kind: Kind | None) -> Draft:
    """Paint or erase wherever that can be done. Raises LimitError if it can be done nowhere."""
    refusal, is_done = None, False
    for column, row in dict.fromkeys(cells):
        lane = lane_in(draft, LANES[row])
        try:
            changed = _with_piece(lane, column, kind) if kind else _erased(lane, column)
            draft, is_done = draft if changed == lane else with_lane(draft, changed), True
        except LimitError as error:
            refusal = refusal or error
    if refusal and not is_done:
        raise refusal
    return draft


def _erased(lane: LanePlan, column: int) -> LanePlan:
    doomed = thing_at(lane.things, column)
    return lane.holding(thing for thing in lane.things if thing is not doomed)


def _with_piece(lane: LanePlan, column: int, kind: Kind) -> LanePlan:
    """A piece takes the place of one that is under the finger, or else fits between others."""
    if lane.number not in kind.lanes:
        raise LimitError(f"A {kind.label.lower()} goes {kind.home}.")
    rivals = [thing for thing in lane.things if bool(thing.kind.mover) == bool(kind.mover)]
    if old := thing_at(rivals, column):
        if old.kind is kind:
            return lane
        new = old._replace(kind=kind)
        return lane.holding([*(thing for thing in lane.things if not new.overlaps(thing)), new])
    leeway = max(kind.width - CELL, CELL - NUDGE) // 2 // NUDGE * NUDGE
    for nudge in sorted(range(-leeway, leeway + 1, NUDGE), key=abs):
        new = Thing(kind, COLUMN_XS[column] + nudge, lane.velocity if kind.mover else 0)
        if new.x in PLACES and column in new.columns and not any(map(new.overlaps, rivals)):
            return lane.holding([*lane.things, new])
    raise LimitError(f"There is no room here for a {kind.label.lower()}.")


def lane_dials(draft: Draft, number: int) -> list[Dial]:
    """The dials for what moves in a lane. There are none where nothing can."""
    kinds = [kind for kind in KINDS if kind.mover and number in kind.lanes]
    if not kinds:
        return []
    lane = lane_in(draft, number)
    movers, heading = lane.movers, 1 if lane.velocity > 0 else -1
    present = [mover.kind for mover in movers]

    def respaced(pattern: list[Kind], count: int) -> Draft:
        things = [Thing(kind, 0, lane.velocity) for kind in islice(cycle(pattern), count)]
        return with_lane(draft, lane.with_movers(spread_out(things, number)))

    def kind_turned_to(step: int) -> Draft:
        if step == kind_step:
            return draft
        if not step:
            return respaced([], 0)
        kind = kinds[step - 1]
        if movers and all(old.width >= kind.width for old in present):
            changed = [mover._replace(kind=kind) for mover in movers]
            if not any(one.overlaps(two) for one in changed for two in changed if one is not two):
                return with_lane(draft, lane.with_movers(changed))
        return respaced([kind], len(movers) or (FIRST_COUNT if kind.lap else 1))

    def count_turned_to(count: int) -> Draft:
        return draft if count == len(movers) else respaced(present or kinds[:1], count)

    def way_turned_to(step: int) -> Draft:
        flip = (1 if step else -1) * heading
        turned = (mover._replace(velocity=flip * mover.velocity) for mover in movers)
        return with_lane(draft, lane._replace(velocity=flip * lane.velocity).with_movers(turned))

    def speed_turned_to(step: int) -> Draft:
        speed = SPEEDS[step]
        paced = (one._replace(velocity=speed if one.velocity > 0 else -speed) for one in movers)
        return with_lane(draft, lane._replace(velocity=heading * speed).with_movers(paced))

    labels = ["Nothing", *(kind.label for kind in kinds)]
    if any(kind is not present[0] for kind in present):
        labels.append("Mixed")
        kind_step = len(labels) - 1
    else:
        kind_step = kinds.index(present[0]) + 1 if present else 0
    counts = [str(count) for count in range(most_movers_in(number) + 1)]
    return [
        Dial("Kind", labels, kind_step, kind_turned_to),
        Dial("How many", counts, len(movers), count_turned_to),
        Dial("Direction", ("Left", "Right"), int(heading > 0), way_turned_to),
        Dial("Speed", _SPEED_STEPS, SPEEDS.index(abs(lane.velocity)), speed_turned_to),
    ]
