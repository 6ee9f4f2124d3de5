"""Breakout's level format: a wall, and what stands behind it."""

from functools import cache
from typing import ClassVar

from games.breakout.arcade.design import BACKDROPS, Design, sealed_blocks
from games.breakout.arcade.wall import BOMB, COLOUR_NAMES, COLUMNS, GAP, MOST_ROWS, STEEL, Wall
from games.core.levels import Plan
from games.core.workshop.blueprint import Blueprint
from games.core.workshop.drafts import Cell, Draft, Fault, Setting, as_name
from games.core.workshop.text import built_in

WALLS = 14


def design_of(draft: Draft) -> Design:
    rows = list(draft.rows)
    while rows and not rows[-1].strip(GAP):
        rows.pop()
    return Design(draft.name, draft.settings["backdrop"], tuple(rows))


class WallBlueprint(Blueprint):
    game = "breakout"
    pieces: ClassVar = {mark: name.capitalize() for mark, name in COLOUR_NAMES.items()} | {
        "2": "Silver",
        "3": "Gold",
        BOMB: "Bomb",
        STEEL: "Steel",
    }
    settings = (Setting("backdrop", "Backdrop", BACKDROPS, BACKDROPS[0]),)
    least_size = most_size = (COLUMNS, MOST_ROWS)
    files = tuple(f"levels/breakout/{level:02}.txt" for level in range(1, WALLS + 1))

    def faults(self, draft: Draft) -> list[Fault]:
        wall = Wall(list(draft.rows))
        if not wall.blocks_left:
            return [Fault("the wall needs a block that can break")]
        sealed = tuple(Cell(column, row) for row, column in sealed_blocks(wall))
        return [Fault("steel shuts the ball out: leave a gap", sealed)] * bool(sealed)

    def counts(self, draft: Draft) -> dict[str, int]:
        return design_of(draft).counts

    def draft_of(self, plan: Plan) -> Draft:
        assert isinstance(plan, Design)
        return self.completed(Draft(as_name(plan.name), {"backdrop": plan.backdrop}, plan.rows))


BLUEPRINT = WallBlueprint()


@cache
def designed_walls() -> tuple[Design, ...]:
    return tuple(design_of(built_in(BLUEPRINT, index)) for index in range(WALLS))
