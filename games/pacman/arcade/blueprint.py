"""PacMan's level format: a maze, the place that it looks like, and how hard its ghosts are."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from games.core.levels import LevelError, Plan
from games.core.workshop.blueprint import Blueprint
from games.core.workshop.drafts import UNNAMED, Cell, Dial, Draft, Fault, LimitError, Setting
from games.pacman import berkeley
from games.pacman.arcade import edits, marks
from games.pacman.arcade.difficulty import SPEEDS
from games.pacman.arcade.faults import faults_of
from games.pacman.board import Ground
from games.pacman.levels import BoardPlan

MAZES = ("courtyard", "cloister", "belfry", "crypt")
"""The mazes' files in assets/levels/pacman, in order. Each has a style of the same name."""
MOST_GHOSTS = 8
MOST_POWER_DOTS = 24
MOST_MOUTHS = 6
BLANK = """
    ####################
    #o................o#
    #..................#
    #..................#
    #....eeeeeeeeee....#
    #....eLLLLLLLLe....#
    #....eLLLLLLLLe....#
    #....eLLLLLLLLe....#
    #....eLLLLLLLLe....#
    #....eLLLLLLLLe....#
    #....eeeeFFeeee....#
    #..................#
    #..................#
    #........PP........#
    #..................#
    #o................o#
    ####################
"""
_FROM_LAY = str.maketrans(berkeley.WALL + " ", marks.WALL + marks.EMPTY)
_FROM_GROUND = str.maketrans(
    dict.fromkeys(Ground.CORRIDOR + Ground.LAIR + Ground.DOOR, marks.EMPTY)
)


class MazeBlueprint(Blueprint):
    game = "pacman"
    pieces: ClassVar = {
        marks.WALL: "Wall",
        marks.DOT: "Dot",
        marks.POWER_DOT: "Power dot",
        marks.START: "Start",
        marks.GHOST: "Ghost",
        marks.LAIR: "Lair",
        marks.FRUIT: "Fruit",
        marks.TUNNEL: "Tunnel",
        marks.OUTSIDE: "Outside",
    }
    gap = marks.EMPTY
    settings = (
        Setting("style", "Style", MAZES, MAZES[0]),
        Setting.of_numbers("difficulty", "Difficulty", range(1, max(SPEEDS) + 1), 1),
    )
    least_size, most_size = (3, 3), (40, 40)
    files = tuple(f"levels/pacman/{name}.txt" for name in MAZES)

    def faults(self, draft: Draft) -> list[Fault]:
        return faults_of(draft)

    def blank(self) -> Draft:
        return Draft(UNNAMED, self.usual_settings(), tuple(BLANK.split()))

    def counts(self, draft: Draft) -> dict[str, int]:
        drawn, (columns, rows) = "".join(draft.rows), self.size(draft)
        return {
            "dots": drawn.count(marks.DOT),
            "power dots": drawn.count(marks.POWER_DOT),
            "ghosts": marks.ghost_count(draft),
            "tunnels": len(marks.mouths_of(draft.rows)),
            "rows": rows,
            "columns": columns,
        }

    def painted(self, draft: Draft, cells: Iterable[Cell], mark: str) -> Draft:
        return _limited(edits.painted(draft, list(cells), mark))

    def twin(self, draft: Draft, cell: Cell, mark: str) -> Cell | None:
        is_single = mark in (marks.START, marks.FRUIT, marks.LAIR)
        return None if is_single else super().twin(draft, cell, mark)

    def dials(self, draft: Draft, row: int) -> list[Dial]:
        width, height = self.size(draft)
        widths, heights = (
            range(least, most + 1)
            for least, most in zip(self.least_size, self.most_size, strict=True)
        )

        def sized(width: int, height: int) -> Draft:
            return _limited(edits.resized(draft, width, height))

        across, down = (tuple(map(str, sizes)) for sizes in (widths, heights))
        return [
            Dial("Width", across, widths.index(width), lambda step: sized(widths[step], height)),
            Dial("Height", down, heights.index(height), lambda step: sized(width, heights[step])),
            *super().dials(draft, row),
        ]

    def completed(self, draft: Draft) -> Draft:
        """A short row is filled out with the outside, which opens no way that was not drawn."""
        width = max(map(len, draft.rows), default=0)
        rows = tuple(row.ljust(width, marks.OUTSIDE) for row in draft.rows)
        draft = super().completed(draft._replace(rows=rows))
        if limit := _passed_limit(draft):
            raise LevelError(f"a maze may have {limit}")
        return draft

    def read_foreign(self, lines: Sequence[str]) -> Draft | None:
        if not berkeley.is_lay_lines(lines):
            return None
        rows = tuple(row.translate(_FROM_LAY) for row in berkeley.read_lay(lines, *self.most_size))
        return self.completed(Draft("Berkeley maze", self.usual_settings(), rows))

    def draft_of(self, plan: Plan) -> Draft | None:
        """A Classic lair may have any shape, so it becomes a room with loose ghosts in it."""
        assert isinstance(plan, BoardPlan)
        board, (columns, rows) = plan.board, self.most_size
        if board.width > columns or board.height > rows:
            return None
        beds = list(board.cells(Ground.LAIR))
        ghosts = [beds[len(beds) * n // marks.LAIR_GHOSTS] for n in range(marks.LAIR_GHOSTS)]
        placed = {marks.DOT: plan.coins, marks.GHOST: ghosts, marks.START: [plan.start]}
        ground = tuple(row.translate(_FROM_GROUND) for row in board.rows)
        pieces = {Cell(*cell): mark for mark, cells in placed.items() for cell in cells}
        return self.completed(Draft(UNNAMED, self.usual_settings(), ground).marked(pieces))


def _passed_limit(draft: Draft) -> str | None:
    drawn = "".join(draft.rows)
    if marks.ghost_count(draft) > MOST_GHOSTS:
        lair = f", counting the lair's {marks.LAIR_GHOSTS}" if marks.LAIR in drawn else ""
        return f"{MOST_GHOSTS} ghosts{lair}"
    if drawn.count(marks.POWER_DOT) > MOST_POWER_DOTS:
        return f"{MOST_POWER_DOTS} power dots"
    if len(marks.mouths_of(draft.rows)) > MOST_MOUTHS:
        return f"{MOST_MOUTHS} tunnels"
    return None


def _limited(draft: Draft) -> Draft:
    if limit := _passed_limit(draft):
        raise LimitError(f"A maze may have {limit}.")
    return draft


BLUEPRINT = MazeBlueprint()
