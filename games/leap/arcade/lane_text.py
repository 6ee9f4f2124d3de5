"""A lane as a line of a level's text, such as `right 22 turtle 0 290 diver 580` or `log x3`.

A link holds what `write_lane` wrote, so what `read_lane` makes of such text must never change.
"""

import re
from functools import lru_cache

from games.core.errors import quoted
from games.core.levels import LevelError
from games.core.workshop.drafts import Draft
from games.leap.arcade.lanes import (
    BANK,
    COLUMN_XS,
    KINDS,
    LANES,
    PLACES,
    SPEEDS,
    Kind,
    LanePlan,
    Thing,
    excess_in,
    most_movers_in,
    spread_out,
    usual_velocity,
)

LANE_KEYS = {number: f"lane {number}" for number in LANES}
HEADINGS = {"left": -1, "right": 1}
COUNTS = range(1, len(COLUMN_XS) + 1)
_KINDS = {kind.name.lower() + ending: kind for kind in KINDS for ending in ("", "s", "es")}
_UNPLACED = -1


def lanes_of(draft: Draft) -> list[LanePlan]:
    return [lane_in(draft, number) for number in LANES]


def lane_in(draft: Draft, number: int) -> LanePlan:
    return read_lane(number, draft.settings.get(LANE_KEYS[number], ""))


def write_lane(lane: LanePlan) -> str:
    """There is nothing to write for an empty lane at its usual pace."""
    words, kind, velocity = [], None, 0
    if not lane.movers and lane.velocity != usual_velocity(lane.number):
        words.append(_pace(lane.velocity))
    for thing in lane.things:
        if thing.kind.mover and thing.velocity != velocity:
            kind, velocity = None, thing.velocity
            words.append(_pace(velocity))
        if thing.kind is not kind:
            kind = thing.kind
            words.append(kind.name)
        words.append(str(thing.x))
    return " ".join(words)


def _pace(velocity: int) -> str:
    return f"{'right' if velocity > 0 else 'left'} {abs(velocity)}"


@lru_cache(maxsize=256)
def read_lane(number: int, text: str) -> LanePlan:
    """Raises LevelError."""
    velocities: list[int] = []
    things: list[Thing] = []
    for word, figures in _phrases(text):
        if word in HEADINGS:
            if not most_movers_in(number):
                raise LevelError(f"nothing moves in lane {number}, so it has no direction")
            if velocities and number != BANK:
                raise LevelError("only snakes may differ in direction or speed within a lane")
            velocities.append(HEADINGS[word] * _speed(number, figures))
        else:
            kind = _kind(number, word)
            velocity = velocities[-1] if velocities and kind.mover else 0
            things += [Thing(kind, x, velocity) for x in _places(kind, figures)]
    velocity = velocities[0] if velocities else usual_velocity(number)
    if excess := excess_in(LanePlan(number, velocity, tuple(things))):
        raise LevelError(excess)
    movers = [one._replace(velocity=one.velocity or velocity) for one in things if one.kind.mover]
    others = [one for one in things if not one.kind.mover]
    return LanePlan(number, velocity).holding(_placed(movers, number) + _placed(others, number))


def _phrases(text: str) -> list[tuple[str, list[str]]]:
    """Each word of a lane, with the numbers that follow it."""
    if thousand := re.search(r"(?<![\d.])1[,.]\d{3}\b", text):
        plain = re.sub("[,.]", "", thousand[0])
        raise LevelError(f"{quoted(thousand[0])} is unclear: write {plain}, or use a space")
    text = re.sub(r"long[ -]log", "longlog", text.lower().replace("\u00d7", " x"))
    phrases: list[tuple[str, list[str]]] = []
    for word in re.findall(r"[^\s,;]+", re.sub(r"\bx (?=\d)", "x", text)):
        if not re.match(r"[x+\-\u2212]?\d", word):
            phrases.append((word, []))
        elif phrases:
            phrases[-1][1].append(word)
        else:
            raise LevelError(f"a lane starts with a word, as in left 20 log x3, not {quoted(word)}")
    return phrases


def _kind(lane: int, word: str) -> Kind:
    if not (kind := _KINDS.get(word)):
        known = ", ".join(kind.name for kind in KINDS if lane in kind.lanes)
        raise LevelError(f"{quoted(word)} is not a piece: lane {lane} takes {known}")
    if lane not in kind.lanes:
        lanes = kind.lanes
        where = ", ".join(map(str, lanes)) if len(lanes) < 4 else f"{lanes[0]} to {lanes[-1]}"
        noun = "lanes" if len(lanes) > 1 else "lane"
        raise LevelError(f"a {kind.name} goes {kind.home} ({noun} {where}), not in lane {lane}")
    return kind


def _speed(lane: int, figures: list[str]) -> int:
    if len(figures) > 1:
        raise LevelError(f"name a piece between the speed and {quoted(figures[1])}")
    return _number("a speed", figures[0], SPEEDS) if figures else abs(usual_velocity(lane))


def _places(kind: Kind, figures: list[str]) -> list[int]:
    if not any(figure.startswith("x") for figure in figures):
        return [_number("a place", figure, PLACES) for figure in figures] or [_UNPLACED]
    if len(figures) > 1:
        raise LevelError(f"{kind.name} takes either places or one count, such as x3")
    return [_UNPLACED] * _number("a count", figures[0][1:], COUNTS)


def _number(what: str, figure: str, allowed: range) -> int:
    """A spreadsheet may write 7 as 07, +7 or 7.0."""
    found = re.fullmatch(r"\+?(\d{1,6})(\.00?)?", figure)
    if not found or int(found[1]) not in allowed:
        wanted = f"a whole number from {allowed[0]} to {allowed[-1]}"
        raise LevelError(f"{what} must be {wanted}, not {quoted(figure)}")
    return int(found[1])


def _placed(things: list[Thing], lane: int) -> list[Thing]:
    unplaced = [thing for thing in things if thing.x == _UNPLACED]
    if 0 < len(unplaced) < len(things):
        raise LevelError(
            f"{unplaced[0].kind.name} needs a place, since others in its lane have one"
        )
    return spread_out(things, lane) if unplaced else things
