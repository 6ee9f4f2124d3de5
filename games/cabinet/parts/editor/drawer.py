"""The editor's drawer, which holds the pieces or else the dials, a page at a time."""

from collections.abc import Callable, Sequence
from functools import partial

from games.cabinet.parts.editor.hand import Hand
from games.cabinet.parts.wells import Well
from games.cabinet.services.editing import Editing
from games.core.box import Box
from games.core.workshop.drafts import Dial, LimitError
from games.engine.gfx.palette import WHITE
from games.ui import widget_art as art
from games.ui.dials import Picker, WideSlider
from games.ui.menu import GAP, dealt, line_up
from games.ui.widgets import Button, Slider

LEAST_PIECE = 32


class Drawer:
    def __init__(
        self,
        editing: Editing,
        hand: Hand,
        pick: Callable[[str], None],
        refuse: Callable[[str], None],
        rearrange: Callable[[], None],
    ) -> None:
        self.shows_dials = editing.workshop.opens_on_dials
        self._editing = editing
        self._hand = hand
        self._refuse = refuse
        self._rearrange = rearrange
        blueprint, picture = editing.blueprint, editing.workshop.picture
        eraser = Well("Erase", art.icon("eraser", WHITE, "P"), partial(pick, blueprint.gap))
        self.pieces = {blueprint.gap: eraser} | {
            mark: Well(name, picture(mark), partial(pick, mark))
            for mark, name in blueprint.pieces.items()
        }
        self._pager = Button("", self._turn_page, "move", "next", "icon")
        self._page = 0
        self._dials: Sequence[Dial] = ()
        self._dialled: object = None
        self._last_turn: tuple[object, Dial] | None = None
        """How the latest turn left things, and its dial as that was before it was first turned."""
        self._sliders: list[Slider] = []
        self.update()

    def flip(self) -> None:
        self.shows_dials, self._page = not self.shows_dials, 0
        self._rearrange()

    def _turn_page(self) -> None:
        self._page += 1
        self._rearrange()

    def update(self) -> None:
        """A slider is kept for as long as its dial is, since a finger may be on it."""
        for mark, piece in self.pieces.items():
            piece.is_on = mark == self._hand.mark
        state = (self._editing.draft, self._hand.board.cursor.row)
        if state == self._dialled or not self.shows_dials:
            return
        self._dialled, self._dials = state, self._editing.blueprint.dials(*state)
        old = {slider.label: slider for slider in self._sliders}
        sliders = [old.get(dial.label) or self._new_slider(dial) for dial in self._dials]
        for slider, dial in zip(sliders, self._dials, strict=True):
            slider.steps = dial.steps
        if sliders != self._sliders:
            self._sliders = sliders
            self._rearrange()

    def _new_slider(self, dial: Dial) -> Slider:
        def step() -> int:
            return next((each.step for each in self._dials if each.label == dial.label), 0)

        kind = WideSlider if dial.steps[-1][:1].isdigit() else Picker
        return kind(dial.label, "", dial.steps, step, partial(self._turn, dial.label))

    def _turn(self, label: str, step: int) -> None:
        """Turning a dial back restores what it cut off, such as the side of a maze."""
        editing, deed = self._editing, (label, self._hand.board.cursor.row)
        for dial in (each for each in self._dials if each.label == label):
            last = self._last_turn
            first = last[1] if last and last[0] == (deed, dial.steps, editing.draft) else dial
            try:
                editing.change(first.turned_to(step), deed)
                self._last_turn = ((deed, dial.steps, editing.draft), first)
            except LimitError as limit:
                self._refuse(str(limit))
        self.update()

    def rows_wanted(self, width: int, side: int) -> int:
        if self.shows_dials:
            return len(self._sliders)
        return -(-len(self.pieces) // self._columns(width, side))

    def _columns(self, width: int, side: int) -> int:
        return (width + GAP) // (max(side, LEAST_PIECE) + GAP)

    def lay_out(self, first: Box, most_rows: int) -> list[Sequence[Button]]:
        """Place one page, in rows of the first's size."""
        self.update()
        columns = 1 if self.shows_dials else self._columns(first.width, first.height)
        buttons: Sequence[Button] = self._sliders if self.shows_dials else [*self.pieces.values()]
        is_paged = len(buttons) > most_rows * columns
        room = most_rows * columns - (is_paged and not self.shows_dials)
        pages = dealt(buttons, room) or [[]]
        self._page %= len(pages)
        self._pager.label = "More settings" if self.shows_dials else "More pieces"
        rows = [list(row) for row in dealt(pages[self._page], columns)]
        pitch = (first.width + GAP) // columns
        for number, row in enumerate(rows):
            box = first.moved(0, number * (first.height + GAP))
            if is_paged and self.shows_dials:
                box = box._replace(width=box.width - first.height - GAP)
            line_up(row, box if self.shows_dials else box._replace(width=pitch * len(row) - GAP))
        if is_paged:
            height = most_rows * (first.height + GAP) - GAP
            self._pager.box = Box(first.right - first.height, first.y, first.height, height)
            if not self.shows_dials:
                x, y = first.x + pitch * (columns - 1), first.y + height - first.height
                self._pager.box = Box(x, y, pitch - GAP, first.height)
            rows[-1].append(self._pager)
        return list(rows)
