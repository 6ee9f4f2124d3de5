"""Reads Classic's board files: plain text, with one character for each cell."""

from collections.abc import Container
from itertools import islice
from typing import NamedTuple

from games.core.errors import quoted
from games.core.grids import uneven, unindented
from games.core.levels import LevelError
from games.core.text import SEPARATORS, parsed_lines
from games.pacman.board import Board, Cell, Ground, distances_from

MOST_ROWS = MOST_COLUMNS = 100

COIN, START = "*", "P"
LEGEND = {
    **{ground.value: ground for ground in Ground},
    **dict.fromkeys("=IR&LJ-ir7lj", Ground.WALL),
    **dict.fromkeys((COIN, START), Ground.CORRIDOR),
}
KEY = "# wall, * coin, @ empty corridor, P start, o lair, E door and x filler"


class BoardPlan(NamedTuple):
    board: Board
    start: Cell
    coins: tuple[Cell, ...]
    reachable: tuple[Cell, ...]
    """Every cell that PacMan can reach."""
    warnings: tuple[str, ...]

    @property
    def content(self) -> object:
        return self.board, self.start, self.coins

    @property
    def counts(self) -> dict[str, int]:
        return {"coins": len(self.coins), "rows": self.board.height, "columns": self.board.width}


class BoardText(NamedTuple):
    """A board's characters, as they are in its file."""

    rows: tuple[str, ...]
    lines: tuple[int, ...]
    """The line of the file that each row is on."""

    def find(self, mark: str) -> list[Cell]:
        return [
            Cell(x, y)
            for y, row in enumerate(self.rows)
            for x, found in enumerate(row)
            if found == mark
        ]

    def grounds(self) -> tuple[str, ...]:
        """The rows for a Board, with short ones padded by filler."""
        width = max(map(len, self.rows))
        rows = ("".join(LEGEND[mark] for mark in row) for row in self.rows)
        return tuple(row.ljust(width, Ground.FILLER) for row in rows)

    def fault(self, thing: str, cell: Cell, cause: str) -> LevelError:
        place = f"row {cell.y + 1}, column {cell.x + 1}"
        return LevelError(f"{thing} at {place} {cause}", self.lines[cell.y])


def read_board(text: str) -> BoardPlan:
    board_text = _read_text(text)
    board = Board(board_text.grounds())
    coins, lair = board_text.find(COIN), board_text.find(Ground.LAIR)
    if not coins:
        raise LevelError("the board has no coin: mark at least one cell with *")
    if not lair:
        raise LevelError("the board has no lair for the ghosts: mark at least one cell with o")
    start = _start(board_text, board, set(coins))
    reachable = distances_from(start, board.corridors)
    if coin := _first_outside(reachable, coins):
        raise board_text.fault("the coin", coin, "is out of PacMan's reach")
    if bed := _first_outside(distances_from(start, board.ghost_ways), lair):
        raise board_text.fault("the lair", bed, "has no way out to the maze: give it a door, E")
    return BoardPlan(board, start, tuple(coins), tuple(reachable), _warnings(board_text))


def _read_text(text: str) -> BoardText:
    """The rows of a file, once it is sure that they hold only known marks and are not too large."""
    found = dict(islice(parsed_lines(text.split("\n"), _row), MOST_ROWS + 1))
    if not found:
        raise LevelError(f"the file is empty: draw a board with {KEY}")
    board_text = BoardText(tuple(unindented(found).values()), tuple(found))
    limit = f"is too far out: a board may have {MOST_ROWS} rows and {MOST_COLUMNS} columns"
    for y, row in enumerate(board_text.rows):
        for x, mark in enumerate(row):
            if mark not in LEGEND:
                thing = "the blank" if mark.isspace() else quoted(mark)
                raise board_text.fault(
                    thing, Cell(x, y), f"is no part of a PacMan board: use {KEY}"
                )
            if x == MOST_COLUMNS or y == MOST_ROWS:
                raise board_text.fault("the cell", Cell(x, y), limit)
    return board_text


def _row(written: str) -> str:
    """A line without what a spreadsheet adds."""
    row = written.replace('"', "").rstrip().rstrip(SEPARATORS + " \x1a")
    cells = row.lstrip(SEPARATORS)
    between = set(cells[1::2])
    return cells[::2] if len(between) == 1 and between <= set(SEPARATORS) else row


def _start(board_text: BoardText, board: Board, coins: set[Cell]) -> Cell:
    """PacMan starts at the P, or else at the first empty corridor that reaches the most coins."""
    if marked := board_text.find(START):
        if len(marked) > 1:
            raise board_text.fault("the P", marked[1], "is a second start: a board has only one")
        return marked[0]
    coins_reached: dict[Cell, int] = {}
    searched: set[Cell] = set()
    for cell in board_text.find(Ground.CORRIDOR):
        if cell not in searched:
            region = distances_from(cell, board.corridors)
            searched.update(region)
            coins_reached[cell] = len(coins.intersection(region))
    if not any(coins_reached.values()):
        cause = "is out of reach, as no start leads to it: mark PacMan's cell with P"
        raise board_text.fault("the coin", board_text.find(COIN)[0], cause)
    return max(coins_reached, key=coins_reached.__getitem__)


def _first_outside(region: Container[Cell], cells: list[Cell]) -> Cell | None:
    return next((cell for cell in cells if cell not in region), None)


def _warnings(board_text: BoardText) -> tuple[str, ...]:
    widths = dict(enumerate(map(len, board_text.rows)))
    usual, odd = uneven(widths)
    if not odd:
        return ()
    first = odd[0]
    doubt = f"row {first + 1} has {widths[first]} cells rather than {usual}"
    more = f" (uneven rows: {len(odd)})" if len(odd) > 1 else ""
    return (f"line {board_text.lines[first]}: {doubt}{more}; short rows end in filler",)
