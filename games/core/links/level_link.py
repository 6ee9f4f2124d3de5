"""A level as the fragment of a link. docs/replays.md gives the format."""

from functools import lru_cache
from typing import Any, NamedTuple

from games.core.errors import shortened
from games.core.levels import Level
from games.core.links import packing
from games.core.links.codec import MOST_SCORE, initials_of
from games.core.links.envelope import ALTERED, LEVEL, LinkError, seal, unseal
from games.core.links.number_steps import STEP_DIGITS, from_steps, to_steps
from games.core.links.packing import FindRules
from games.core.rng import SEEDS
from games.core.rules import Rules
from games.core.run import FULL_SPEED
from games.core.workshop.plans import DraftPlan

MOST_STEPPED_BYTES = 50_000
"""A longer text is packed as it is, since its steps would take too long to add up."""
_FIELDS: dict[str, Any] = {
    "name": "",
    "steps": False,
    "seed": 0,
    "score": 0,
    "ticks": 0,
    "won": False,
    "by": "",
    "speed": FULL_SPEED,
    "practice": False,
    "maker": False,
    "bot": False,
}
"""The named fields, each with a value of its type."""


class LevelLink(NamedTuple):
    rules: Rules
    level: Level
    seed: int | None = None
    score: int | None = None
    """The score to beat. The fields below tell of the run that made it."""
    ticks: int | None = None
    won: bool = False
    by: str = ""
    speed: int = FULL_SPEED
    practice: bool = False
    maker: bool = False
    """The level's maker played that run."""
    bot: bool = False


def write_level_link(link: LevelLink) -> str:
    rules, level = link.rules, link.level
    usual = LevelLink._field_defaults
    fields = {name: getattr(link, name) for name in usual if getattr(link, name) != usual[name]}
    packed = _packed(level.text, in_steps=False)
    if not isinstance(level.plan, DraftPlan):
        fields["name"] = shortened(level.name)
        if len(level.text.encode("utf-8", "replace")) <= MOST_STEPPED_BYTES:
            stepped = _packed(level.text, in_steps=True)
            if len(stepped) + len(',"steps":true') < len(packed):
                packed, fields["steps"] = stepped, True
    line = packing.header_line([rules.game, rules.mode, rules.version, fields])
    return seal(line + packed, LEVEL.version, LEVEL)


@lru_cache(maxsize=4)
def _packed(text: str, in_steps: bool) -> bytes:
    data = text.encode("utf-8", "replace")
    return packing.deflated([to_steps(data) if in_steps else data], 7)


def read_level_link(find_rules: FindRules, text: str) -> LevelLink:
    """Raises LinkError, and nothing else, whatever the text."""
    line, _, body = unseal(text, LEVEL)[1].partition(b"\n")
    game, mode, rules_version, given = packing.read_header(line, [str, str, int, dict])
    rules = packing.known_rules(find_rules, game, mode, rules_version)
    fields = packing.filled_fields(given, _FIELDS)
    are_counts = all(0 <= fields[name] < MOST_SCORE for name in ("score", "ticks"))
    if not (are_counts and fields["seed"] in SEEDS and 0 < fields["speed"] <= FULL_SPEED):
        raise LinkError(ALTERED)
    most = STEP_DIGITS * MOST_STEPPED_BYTES if fields["steps"] else packing.LONGEST_LEVEL
    data = packing.inflated(body, most, "a level")
    level = packing.read_level(rules, fields["name"], from_steps(data) if fields["steps"] else data)
    if level is None:
        raise LinkError(ALTERED)
    told = {name: given[name] for name in LevelLink._field_defaults if name in given}
    return LevelLink(rules, level, **told)._replace(by=initials_of(fields["by"]))
