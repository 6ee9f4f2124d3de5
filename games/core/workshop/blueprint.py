"""All that a game tells the Workshop about its levels, apart from how they look."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from games.core.errors import quoted
from games.core.levels import LevelError, Plan
from games.core.workshop.drafts import UNNAMED, Cell, Dial, Draft, Fault, Setting

Size = tuple[int, int]
"""Columns and rows."""


class Blueprint(ABC):
    """As it stands, this suits a level that is a grid of marks and a few settings."""

    game: ClassVar[str]
    version: ClassVar[int] = 1
    pieces: ClassVar[Mapping[str, str]]
    """The name of all that can be painted, by its mark. No two marks differ only in case."""
    gap: ClassVar[str] = "."
    """The mark that erasing leaves."""
    settings: ClassVar[Sequence[Setting]] = ()
    least_size: ClassVar[Size]
    most_size: ClassVar[Size]
    files: ClassVar[Sequence[str]]
    """The built-in levels, in order, as paths under assets/."""

    @abstractmethod
    def faults(self, draft: Draft) -> list[Fault]:
        """The editor asks after every change, so this must be quick."""

    def blank(self) -> Draft:
        columns, rows = self.least_size
        return Draft(UNNAMED, self.usual_settings(), (self.gap * columns,) * rows)

    def usual_settings(self) -> dict[str, str]:
        return {setting.key: setting.usual for setting in self.settings}

    def counts(self, draft: Draft) -> dict[str, int]:
        """What `coinless check` reports."""
        marks = "".join(draft.rows)
        return {name.lower(): marks.count(mark) for mark, name in self.pieces.items()}

    # Editing. Whatever these return must be written and read back unchanged.

    def size(self, draft: Draft) -> Size:
        return len(draft.rows[0]), len(draft.rows)

    def mark_at(self, draft: Draft, cell: Cell) -> str:
        return draft.rows[cell.row][cell.column]

    def painted(self, draft: Draft, cells: Iterable[Cell], mark: str) -> Draft:
        """Put a piece, or the gap, in some cells. It may raise LimitError."""
        return draft.marked(dict.fromkeys(cells, mark))

    def twin(self, draft: Draft, cell: Cell, mark: str) -> Cell | None:
        """The cell that Mirror also paints. There is none for a piece that a level has once."""
        return Cell(self.size(draft)[0] - 1 - cell.column, cell.row)

    def dials(self, draft: Draft, row: int) -> list[Dial]:
        """What can be set while this row is chosen."""

        def turned_to(setting: Setting, step: int) -> Draft:
            return draft.setting(setting.key, setting.choices[step])

        return [
            Dial(
                each.label,
                each.choices,
                each.choices.index(draft.settings[each.key]),
                partial(turned_to, each),
            )
            for each in self.settings
        ]

    # Reading.

    def read_setting(self, key: str, value: str) -> str:
        """The value as it is kept. The key is in lower case. Raises LevelError."""
        setting = next((each for each in self.settings if each.key == key), None)
        if setting is None:
            raise LevelError(f"there is no setting called {quoted(key)}")
        choices, value = setting.choices, value.lower()
        is_number = choices[0].isdecimal() and choices[-1].isdecimal()
        if is_number:  # A spreadsheet may write 7 as 07, +7 or 7.0.
            whole, _, fraction = value.removeprefix("+").replace(",", ".").partition(".")
            if whole.isdecimal() and fraction in ("", "0", "00"):
                value = whole.lstrip("0") or "0"
        if value not in choices:
            is_every = is_number and len(choices) == int(choices[-1]) - int(choices[0]) + 1
            wanted = f"one of {', '.join(choices)}"
            if is_every:
                wanted = f"a whole number from {choices[0]} to {choices[-1]}"
            raise LevelError(f"{key} must be {wanted}, not {quoted(value)}")
        return value

    def completed(self, draft: Draft) -> Draft:
        """Fill out a grid that was read to the least size. Raises LevelError past any limit."""
        (columns, depth), rows = self.least_size, draft.rows
        width = max(map(len, rows), default=0)
        margin, columns = max(columns - width, 0) // 2, max(columns, width)
        rows = (*rows, *[""] * (depth - len(rows)))
        return draft._replace(
            rows=tuple((self.gap * margin + row).ljust(columns, self.gap) for row in rows)
        )

    def read_foreign(self, lines: Sequence[str]) -> Draft | None:
        """A level in some other program's format, if this is one. Raises LevelError."""
        return None

    def draft_of(self, plan: Plan) -> Draft | None:
        """A level that was read in an earlier format, if it can be remixed."""
        return None
