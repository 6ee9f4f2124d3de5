"""What fingers, the mouse and keys do on the editor's board."""

from collections.abc import Callable

from games.cabinet.parts.editor.board import Board
from games.cabinet.services.editing import Editing
from games.core.controls import Way
from games.core.workshop.drafts import Cell, LimitError
from games.engine.host import Pointer
from games.engine.speaker import Speaker

LONGEST_SLIP = 2
"""A finger that has crossed more cells than this was painting, even if a second one lands."""


def cells_between(start: Cell, end: Cell) -> list[Cell]:
    """A straight line, without its start, so that a quick stroke leaves no holes."""
    dx, dy = end.column - start.column, end.row - start.row
    steps = max(abs(dx), abs(dy))
    return [
        Cell(start.column + round(dx * at / steps), start.row + round(dy * at / steps))
        for at in range(1, steps + 1)
    ]


class Hand:
    """One finger paints, and two move the picture."""

    def __init__(self, editing: Editing, speaker: Speaker, refuse: Callable[[str], None]) -> None:
        self.board = Board(editing.workshop, editing.draft, self.dab)
        self.mark = next(iter(editing.blueprint.pieces))
        self.is_filling = self.is_mirrored = self.is_moving = False
        self.only_points = False
        """A press chooses a row, and paints nothing."""
        self._editing = editing
        self._speaker = speaker
        self._refuse = refuse
        self._stroke: object = None
        self._last_cell: Cell | None = None
        self._cells_crossed = 0
        self._grips: dict[int | None, tuple[int, int]] = {}

    @property
    def is_down(self) -> bool:
        return bool(self._grips)

    def let_go(self) -> None:
        self._grips, self._last_cell = {}, None

    def dab(self) -> None:
        """Begin a stroke at the cursor."""
        self._stroke, cursor = object(), self.board.cursor
        self._paint(self._editing.patch_at(cursor) if self.is_filling else [cursor])

    def step(self, way: Way, is_drawing: bool) -> bool:
        """Move the cursor. Tells whether there was a cell to move to."""
        board = self.board
        cell = Cell(board.cursor.column + way.dx, board.cursor.row + way.dy)
        if board.nearest(cell) != cell:
            return False
        board.point_at(cell)
        if is_drawing and not self.is_filling:
            self._paint([cell])
        return True

    def on_pointer(self, pointer: Pointer) -> None:
        phase, x, y, finger = pointer
        if phase == "down":
            self._grips[finger] = (x, y)
            is_slip = self._last_cell is not None and self._cells_crossed <= LONGEST_SLIP
            self._last_cell = None
            if len(self._grips) > 1 and is_slip:
                self._editing.take_back(self._stroke)
            elif len(self._grips) == 1 and not self.is_moving:
                self._press(self.board.cell_at(x, y))
        elif finger not in self._grips:
            return
        elif phase != "move":
            del self._grips[finger]
            self._last_cell = None
        elif self._last_cell is not None:
            self._drag(self._last_cell, self.board.cell_at(x, y))
        else:
            if finger == next(iter(self._grips)):
                self.board.pan(x - self._grips[finger][0], y - self._grips[finger][1])
            self._grips[finger] = (x, y)

    def _press(self, cell: Cell) -> None:
        self._stroke, self._last_cell = object(), None if self.only_points else cell
        self._cells_crossed = 0
        if self.board.nearest(cell) == cell:
            self.board.cursor = cell
            self.dab()

    def _drag(self, start: Cell, end: Cell) -> None:
        self._last_cell = end
        cells = [cell for cell in cells_between(start, end) if self.board.nearest(cell) == cell]
        self._cells_crossed += len(cells)
        if cells and not self.is_filling:
            self.board.cursor, editing = cells[-1], self._editing
            if editing.blueprint.twin(editing.draft, cells[-1], self.mark) is None:
                editing.take_back(self._stroke)  # A level's only such piece leaves no trail.
                cells = cells[-1:]
            for cell in cells:
                self._paint([cell])

    def _paint(self, cells: list[Cell]) -> None:
        if self.only_points:
            return
        try:
            if self._editing.paint(cells, self.mark, self.is_mirrored, self._stroke):
                self._speaker.play("cabinet/move")
        except LimitError as limit:
            self._refuse(str(limit))
