"""Where things go on a title screen: the game's pictures, and beside or below them its menu."""

from collections.abc import Sequence
from typing import NamedTuple

from games.cabinet.parts.tiles import spread, tile_height, wrapped
from games.core.box import Box, clamp
from games.engine.game import POSTER_SIZE
from games.engine.gfx.font import LINE_HEIGHT, text_width
from games.engine.stage import Stage
from games.ui.decor import BEZEL
from games.ui.menu import GAP, button_height, dealt
from games.ui.widgets import Button

EDGE = 4
FOOT = 7
"""The room left for the wallpaper's stripes."""
PICTURES_WIDTH = 228
WIDEST_MENU = 272
NEW_RUN_WIDTH = 78
"""The width of Start game beside Continue."""
LEAST_POSTER_HEIGHT = 72


class TitleButtons(NamedTuple):
    card: Sequence[Button]
    """The buttons on the card of a challenge or an own level. Without one there are none."""
    tabs: Sequence[Button]
    ways_in: Sequence[Button]
    """The primary button, and Start game if that is not it."""
    chief: Sequence[Button]
    extras: Sequence[Button]


class TitleLayout(NamedTuple):
    height: int
    logo: Box
    poster: Box
    """As much of the poster as there is room for."""
    caption: Box
    """The line under the poster, or the whole card."""
    summary: Box


def lay_out_title(
    stage: Stage, buttons: TitleButtons, logo_height: int, caption_lines: int
) -> TitleLayout:
    """Place the buttons, and give the places of all else."""
    is_upright = stage.width < stage.height
    beside = 0 if is_upright else PICTURES_WIDTH + EDGE
    width = min(stage.width - 2 * EDGE - beside, WIDEST_MENU)
    menu_height = _place_menu(stage, buttons, Box(0, 0, width, 0), is_upright)
    words_height = caption_lines * LINE_HEIGHT + 2
    caption_height = words_height + (button_height(stage) + 8) * bool(buttons.card)
    rest = logo_height + 2 * BEZEL + 3 + caption_height + menu_height * is_upright
    room = stage.height - 2 - FOOT - rest
    poster_height = clamp(
        room, LEAST_POSTER_HEIGHT - (caption_lines - 1) * LINE_HEIGHT, POSTER_SIZE[1]
    )
    air = max(room - poster_height, 0)
    gap = min(air // 5, 12)

    gutter = max(stage.width - beside - width, 0) // (2 if is_upright else 3)
    middle = stage.width // 2 if is_upright else gutter + PICTURES_WIDTH // 2 + 1
    top = 2 + (air - gap * (1 + is_upright)) // 2
    logo = Box(middle - PICTURES_WIDTH // 2, top, PICTURES_WIDTH, logo_height)
    poster_y = logo.bottom + gap + BEZEL + 1
    poster = Box(middle - POSTER_SIZE[0] // 2, poster_y, POSTER_SIZE[0], poster_height)
    caption = Box(logo.x + 2, poster.bottom + BEZEL + 2, logo.width - 4, caption_height)
    row = Box(caption.x + 4, caption.y + words_height + 2, caption.width - 8, 0)
    _place_card(buttons.card, row._replace(height=button_height(stage)))

    y = caption.bottom + gap if is_upright else max((stage.height - FOOT - menu_height) // 2, 2)
    menu = Box(stage.width - gutter - width - (not is_upright), y, width, menu_height)
    _place_menu(stage, buttons, menu, is_upright)
    summary = Box(menu.x, buttons.tabs[0].box.bottom + 4, width, LINE_HEIGHT)
    return TitleLayout(max(menu.bottom, caption.bottom) + 2, logo, poster, caption, summary)


def _place_card(card: Sequence[Button], box: Box) -> None:
    """Icons are square, and stand at the right. The other buttons have equal margins."""
    for button in reversed([each for each in card if each.style == "icon"]):
        button.box = Box(box.right - box.height, box.y, box.height, box.height)
        box = box._replace(width=box.width - box.height - GAP)
    worded = [each for each in card if each.style != "icon"]
    spare = box.width + GAP - sum(text_width(each.words) + GAP for each in worded)
    for button in worded:
        button.box = box._replace(width=text_width(button.words) + spare // len(worded))
        box = box.moved(button.box.width + GAP, 0)


def _place_menu(stage: Stage, buttons: TitleButtons, box: Box, is_upright: bool) -> int:
    """Stack the menu's rows from the top of a box, and give their height."""
    side, tile, y = button_height(stage), tile_height(stage), box.y

    def place(row: Sequence[Button], height: int, gap: int = GAP) -> None:
        nonlocal y
        spread(row, Box(box.x, y, box.width, height), stage)
        y += height + gap

    place(buttons.tabs, side, LINE_HEIGHT + 4)
    primary, *others = buttons.ways_in
    primary_height = max(side, 38)
    if is_upright and others and text_width(primary.words) < box.width - NEW_RUN_WIDTH - 16:
        spread(others, Box(box.right - NEW_RUN_WIDTH, y, NEW_RUN_WIDTH, primary_height), stage)
        place([primary], primary_height)
        primary.box = primary.box._replace(width=box.width - NEW_RUN_WIDTH - GAP)
    else:
        place([primary], primary_height)
        if others:
            place(others, side)
    y += 2
    is_one_row = len(wrapped(buttons.extras, box.width, stage)) == 1
    extras = [buttons.extras] if is_one_row else dealt(buttons.extras, 2)
    for row in (*wrapped(buttons.chief, box.width, stage), *extras):
        place(row, tile)
    return y - GAP - box.y
