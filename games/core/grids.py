"""Level files that are drawn as rows of text. Each row goes by its line in the file."""

from collections.abc import Mapping

SEPARATORS = ",;\t"
"""What a spreadsheet may put between cells."""


def unindented(rows: Mapping[int, str]) -> dict[int, str]:
    """Without the indent that they share. An empty row has no say in it."""
    indent = min((len(row) - len(row.lstrip()) for row in rows.values() if row), default=0)
    return {line: row[indent:] for line, row in rows.items()}


def uneven(widths: Mapping[int, int]) -> tuple[int, list[int]]:
    """The commonest width, and the rows of any other, which most often have a slip in them."""
    usual = max(widths.values(), key=list(widths.values()).count, default=0)
    return usual, [row for row, width in widths.items() if width != usual]
