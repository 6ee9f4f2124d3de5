"""Makes a draft into a level that can be played, whether it comes from the editor or a file."""

from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple

from games.core.levels import Level, LevelError, LevelFormat, Plan, declared_format
from games.core.workshop.blueprint import Blueprint
from games.core.workshop.drafts import Draft, Fault
from games.core.workshop.text import read_draft, write_draft
from games.core.world import World


class DraftPlan(NamedTuple):
    draft: Draft
    counts: dict[str, int]
    warnings: tuple[str, ...]

    @property
    def content(self) -> object:
        return self.draft


def plan_of(blueprint: Blueprint, draft: Draft) -> DraftPlan:
    """Raises LevelError for the first fault that keeps the level from being played."""
    faults = blueprint.faults(draft)
    if fatal := next((fault for fault in faults if fault.is_fatal), None):
        raise LevelError(_placed(fatal))
    return DraftPlan(draft, blueprint.counts(draft), tuple(map(_placed, faults)))


def level_of(blueprint: Blueprint, draft: Draft) -> Level:
    """Raises LevelError."""
    plan = plan_of(blueprint, draft)
    return Level(draft.name, write_draft(blueprint, draft), plan, plan.warnings)


def draft_in(blueprint: Blueprint, level: Level) -> Draft | None:
    """The level as the editor takes it, if it can."""
    plan = level.plan
    return plan.draft if isinstance(plan, DraftPlan) else blueprint.draft_of(plan)


def level_format(
    blueprint: Blueprint,
    new_game_on: Callable[[int, Draft], World],
    earlier: LevelFormat | None = None,
) -> LevelFormat:
    """How a mode reads the Workshop's levels, and any that are in an earlier format.

    `new_game_on` makes a game of one level, which has no fatal fault. Clearing it wins.
    """

    def tidy(lines: list[str]) -> list[str]:
        is_declared = declared_format(lines) is not None
        foreign = None if is_declared else blueprint.read_foreign(lines)
        if earlier and not (is_declared or foreign):
            return earlier.tidy(lines)
        draft, warnings = (foreign, []) if foreign else read_draft(blueprint, lines)
        lines[:] = write_draft(blueprint, draft).split("\n")
        return warnings

    def read(text: str) -> Plan:
        lines = text.split("\n")
        if earlier and not declared_format(lines):
            return earlier.read(text)
        return plan_of(blueprint, read_draft(blueprint, lines)[0])

    def new_world(seed: int, plan: Plan) -> World:
        if isinstance(plan, DraftPlan):
            return new_game_on(seed, plan.draft)
        assert earlier
        return earlier.new_world(seed, plan)

    claims, name_of = earlier and earlier.claims, attrgetter("draft.name")
    return LevelFormat(tidy, read, new_world, claims, name_of, takes_plain_files=bool(earlier))


def _placed(fault: Fault) -> str:
    if not fault.cells:
        return fault.words
    column, row = fault.cells[0]
    return f"row {row + 1}, column {column + 1}: {fault.words}"
