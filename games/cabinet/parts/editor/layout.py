"""Where the parts of the editor go: under the board when upright, and otherwise beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from games.cabinet.parts.editor.drawer import Drawer
from games.cabinet.parts.tiles import spread, tile_height, wrapped
from games.core.box import Box, clamp
from games.engine.gfx.font import LINE_HEIGHT
from games.engine.stage import Size, SnugSize, Stage, Viewport
from games.ui.menu import GAP, dealt, line_up
from games.ui.menu_screen import SIDEWAYS, UPRIGHT
from games.ui.widgets import Button

WIDEST_PREVIEW, TALLEST_PREVIEW = 340, 290
LEAST_SIDE, MOST_SIDE = 236, 290
WORDS_HEIGHT = 2 * LINE_HEIGHT
LEAST_SCALE = 1.3
"""With fewer CSS pixels than this to an art pixel, the board shrinks rather than the words."""


class Layout(NamedTuple):
    board: Box
    words: Box
    rows: list[Sequence[Button]]


def editor_size(viewport: Viewport, preview: Size) -> Size:
    width, height = min(preview[0], WIDEST_PREVIEW), min(preview[1], TALLEST_PREVIEW)
    if viewport.is_portrait:
        return SnugSize(max(UPRIGHT[0], width), UPRIGHT[1])
    size = SnugSize(width + LEAST_SIDE + 3 * GAP, max(height, SIDEWAYS[1]))
    return size if viewport.room_for(size) >= LEAST_SCALE * viewport.pixel_ratio else SIDEWAYS


def lay_out_editor(
    stage: Stage, preview: Size, bar: Sequence[Button], tools: Sequence[Button], drawer: Drawer
) -> Layout:
    side = tile_height(stage)
    pitch, is_upright = side + GAP, stage.height > stage.width
    width = stage.width - 2 * GAP
    if not is_upright:
        width = clamp(stage.width - preview[0] - 3 * GAP, LEAST_SIDE, MOST_SIDE)
    first = Box(stage.width - width - GAP, GAP, width, side)
    line_up(bar, first)
    last = tools[-1]
    last.text = last.label[:4]  # "Auto" is written only where it saves a whole row.
    lines, last.text = len(wrapped(tools, width, stage)), ""
    if len(wrapped(tools, width, stage)) > lines:
        last.text = last.label[:4]
    tool_rows = dealt(tools, -(-len(tools) // lines))
    spare = stage.height - (1 + lines) * pitch - WORDS_HEIGHT - 2 * GAP
    rows = max(spare // pitch, 1)
    if is_upright:
        wanted = drawer.rows_wanted(width, side)
        least = min(wanted, 2 if drawer.shows_dials else 1)
        rows = max(min((spare - min(preview[1], TALLEST_PREVIEW)) // pitch, wanted), least, 1)
        board = Box(0, GAP + pitch, stage.width, spare - rows * pitch)
        words = first._replace(y=board.bottom + GAP, height=WORDS_HEIGHT)
    else:
        board = Box(GAP, 0, first.x - 2 * GAP, stage.height)
        words = first._replace(y=first.bottom + GAP, height=WORDS_HEIGHT)
    for number, row in enumerate(tool_rows):
        spread(row, first._replace(y=words.bottom + number * pitch), stage)
    in_drawer = drawer.lay_out(first._replace(y=words.bottom + lines * pitch), rows)
    return Layout(board, words, [*tool_rows, *in_drawer])
