"""The level on show in the editor: how large it is drawn, and which cell lies where."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from games.core.box import Box, clamp
from games.core.workshop.drafts import Cell, Draft, Fault
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import INK, RED, SHADOW, WHITE, YELLOW, Colour
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.engine.workshop import Workshop
from games.ui.decor import fitted
from games.ui.widgets import Button

MOST_ZOOM = 4
GRID_STRENGTH = 0.16
MOST_MARKED = 60
"""A fault with more cells than this has only its first ones marked."""


def draw_rim(surface: Surface, colour: Colour, box: Box) -> None:
    x, y, width, height = box
    for side in (
        (x, y, width, 1),
        (x, box.bottom - 1, width, 1),
        (x, y, 1, height),
        (box.right - 1, y, 1, height),
    ):
        surface.fill(colour, Box(*side))


class Board(Button):
    """To press it is to paint at the cursor."""

    def __init__(self, workshop: Workshop, draft: Draft, paint: Callable[[], None]) -> None:
        super().__init__("Level", paint, "move")
        self.zoom = 0
        """How many times larger than its art the level is drawn, or 0 while it is all in sight."""
        self.age = 0
        self._workshop = workshop
        self._draft = draft
        self.preview = workshop.preview(draft)
        columns, rows = self.cells = workshop.blueprint.size(draft)
        self.cursor = Cell(columns // 2, rows // 3)
        self._picture = self.box
        """Where all of the picture lies on the stage, which may be beyond the board's box."""

    @property
    def is_clipped(self) -> bool:
        return False

    def show(self, draft: Draft) -> None:
        if draft is not self._draft:
            size = self.preview.size
            self._draft, self.preview, self.age = draft, self._workshop.preview(draft), 0
            self.cells = self._workshop.blueprint.size(draft)
            self.cursor = self.nearest(self.cursor)
            if size != self.preview.size:
                self.place(self.box)
        blueprint, (column, row) = self._workshop.blueprint, self.cursor
        piece = blueprint.pieces.get(blueprint.mark_at(draft, self.cursor), "empty")
        self.label = f"Level: row {row + 1}, column {column + 1}, {piece}"

    def nearest(self, cell: Cell) -> Cell:
        return Cell(*(clamp(at, 0, count - 1) for at, count in zip(cell, self.cells, strict=True)))

    def place(self, room: Box) -> None:
        """Take this room, with the cursor's cell as near its middle as may be."""
        self.box, (width, height) = room, self.preview.size
        self._picture = fitted((width, height), room)
        if self.zoom:
            self._picture = Box(0, 0, width * self.zoom, height * self.zoom)
            x, y = self.cell_box(self.cursor).centre
            self.pan(room.centre[0] - x, room.centre[1] - y)

    def step_zoom(self, finger: int) -> None:
        """Come closer until a cell is as large as a finger, and then show it all again."""
        zoom = self._picture.width // self.preview.size[0] + 1
        is_close = min(self.cell_box(self.cursor)[2:]) >= finger or zoom > MOST_ZOOM
        self.zoom = 0 if is_close and self.zoom else max(zoom, 2)
        self.place(self.box)

    def pan(self, dx: int, dy: int) -> None:
        def placed(at: int, length: int, start: int, room: int) -> int:
            spare = room - length
            return start + spare // 2 if spare >= 0 else clamp(at, start + spare, start)

        (x, y, width, height), room = self._picture, self.box
        x, y = (
            placed(x + dx, width, room.x, room.width),
            placed(y + dy, height, room.y, room.height),
        )
        self._picture = Box(x, y, width, height)

    def point_at(self, cell: Cell) -> None:
        """Move the cursor, and bring it into sight."""
        self.cursor = self.nearest(cell)
        box, room = self.cell_box(self.cursor).grown(12), self.box
        dx = max(room.x - box.x, 0) + min(room.right - box.right, 0)
        self.pan(dx, max(room.y - box.y, 0) + min(room.bottom - box.bottom, 0))

    def cell_box(self, cell: Cell, columns: int = 1, rows: int = 1) -> Box:
        first, picture, (width, height) = self.preview.first_cell, self._picture, self.preview.size
        left, right = (
            picture.x + (first.x + at * first.width) * picture.width // width
            for at in (cell.column, cell.column + columns)
        )
        top, bottom = (
            picture.y + (first.y + at * first.height) * picture.height // height
            for at in (cell.row, cell.row + rows)
        )
        return Box(left, top, right - left, bottom - top)

    def cell_at(self, x: int, y: int) -> Cell:
        """It may lie outside the grid."""
        first, picture, (width, height) = self.preview.first_cell, self._picture, self.preview.size
        x, y = (x - picture.x) * width // picture.width, (y - picture.y) * height // picture.height
        return Cell((x - first.x) // first.width, (y - first.y) // first.height)

    def draw(self, *_: object) -> None:
        """The editor draws the board itself, under the other widgets."""

    def draw_level(self, canvas: Canvas, faults: Sequence[Fault], is_blinking: bool) -> None:
        with canvas.clipped(self.box):
            paint = partial(self._paint, self.age)
            canvas.stretch(self.preview.size, self._picture, paint)
            with canvas.clipped(self._picture):
                canvas.layer("grid", (self._picture, self.cells, self.preview[:2]), self._draw_grid)
                state = (self._picture, faults, is_blinking)
                canvas.layer("faults", state, partial(self._draw_faults, faults, is_blinking))

    def _paint(self, age: int, canvas: Canvas) -> None:
        self.preview.draw(canvas, age)

    def _draw_grid(self, canvas: Canvas) -> None:
        columns, rows = self.cells
        whole = self.cell_box(Cell(0, 0), columns, rows)
        with canvas.faded(GRID_STRENGTH if min(self.cell_box(Cell(0, 0))[2:]) > 5 else 0.06):
            for column in range(columns + 1):
                canvas.fill(WHITE, whole._replace(x=self.cell_box(Cell(column, 0)).x, width=1))
            for row in range(rows + 1):
                canvas.fill(WHITE, whole._replace(y=self.cell_box(Cell(0, row)).y, height=1))

    def _draw_faults(self, faults: Sequence[Fault], is_lit: bool, canvas: Canvas) -> None:
        marked = [(cell, fault.is_fatal) for fault in faults for cell in fault.cells]
        for cell, is_fatal in marked[:MOST_MARKED]:
            box = self.cell_box(cell)
            canvas.draw(_cross(box.width, box.height, is_fatal, is_lit), box.x, box.y)

    def draw_cursor(self, canvas: Canvas, is_whole_row: bool) -> None:
        box = self.cell_box(self.cursor)
        if is_whole_row:
            box = self.cell_box(Cell(0, self.cursor.row), self.cells[0]).within(self.box.grown(-1))
        with canvas.clipped(self.box):
            draw_rim(canvas, INK, box.grown(2))
            draw_rim(canvas, WHITE, box.grown(1))


@lru_cache(maxsize=16)
def _cross(width: int, height: int, is_fatal: bool, is_lit: bool) -> Sprite:
    """A fault has a cross as well as a colour."""
    picture, ramp = Bitmap(max(width, 1), max(height, 1), SHADOW), RED if is_fatal else YELLOW
    reach, (x, y) = min(width, height, 13) // 2 - 1, picture.box.centre
    for step in range(-reach, reach + 1):
        for rise in (step, -step):
            picture.fill(WHITE if is_lit else ramp.light, Box(x + step, y + rise, 1, 1))
    draw_rim(picture, ramp.base, picture.box)
    return picture.sprite()
