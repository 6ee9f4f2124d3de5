"""Pictures of the widgets. Each is drawn once for its size and state, and then kept."""

from functools import cache, lru_cache
from typing import NamedTuple

from games.core.box import Box
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.font import CAP_HEIGHT, fitted_text, text_width
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import (
    DUSK,
    GREY,
    INK,
    NIGHT,
    SILVER,
    SLATE,
    WHITE,
    WOOD,
    Colour,
    Ramp,
)
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite

ICON = 11
PADDING = 8
"""The width of a button that its words cannot use."""
LABEL_LEFT = ICON + 11
SWITCH_WIDTH = 26
KNOB = 13
LETTER_PITCH = 26
_DIMMED = {"W": "w", "o": "w"}
"""The deepest shades of the warm ramps are too bright for a button that is not the next step."""


IDLE = Ramp(NIGHT, SLATE, DUSK, DUSK)


class Look(NamedTuple):
    """All that a widget's picture depends on, besides its size and its words."""

    ramp: Ramp
    is_lit: bool
    has_focus: bool
    is_down: bool


def icon(name: str, upper: Colour, lower: Colour) -> Sprite:
    return sheet("icons")[name].recoloured("65", upper + lower)


def _blank(width: int, height: int, look: Look) -> Bitmap:
    """The focus is a white rim, so that colour is not its only sign."""
    picture = Bitmap(max(width, 1), max(height, 1))
    picture.rounded(WHITE if look.has_focus else INK, picture.box)
    return picture


@lru_cache(maxsize=96)
def button(width: int, height: int, words: str, icon_name: str, look: Look) -> Sprite:
    picture, ramp = _blank(width, height, look), look.ramp
    face = Box(1, 1 + 2 * look.is_down, width - 2, height - 5)
    if look.is_lit:
        side, edge, colour = ramp.dark, ramp.light, ramp.base
    elif look.has_focus:
        side, edge, colour = ramp.deep, ramp.base, ramp.dark
    else:
        side, edge, colour = NIGHT, ramp.dark, _DIMMED.get(ramp.deep, ramp.deep)
    picture.rounded(INK if look.is_down else side, picture.box.grown(-1))
    picture.rounded(edge, face)
    picture.rounded(colour, face.grown(-1) if not look.is_lit else Box(1, face.y + 1, *face[2:]))
    is_pale = look.is_lit and ramp != WOOD
    mark = (
        icon(
            icon_name,
            *((INK, INK) if is_pale else (ramp.light, WHITE if look.has_focus else ramp.base)),
        )
        if icon_name
        else None
    )
    _write(picture, face, words, mark, INK if is_pale else WHITE)
    return picture.sprite()


def _write(picture: Bitmap, face: Box, words: str, mark: Sprite | None, colour: Colour) -> None:
    """The icon goes before the words, or else above them, or else is left out."""
    x, y = face.centre
    width, top = text_width(words), y - CAP_HEIGHT // 2
    outline = None if colour == INK else INK
    if mark and not words:
        picture.centre(mark, x, y)
        return
    if mark and width + ICON + 5 <= face.width - 8:
        picture.draw(mark, x - (width + ICON + 5) // 2, top - 1)
        x += (ICON + 5) // 2
    elif mark and face.height >= ICON + CAP_HEIGHT + 7:
        picture.centre(mark, x, y - 7)
        top = y + 1
    picture.text(words, x, top, colour, "centre", outline)


@lru_cache(maxsize=12)
def tab(width: int, height: int, words: str, look: Look) -> Sprite:
    """The chosen tab has a lamp that is lit."""
    picture, ramp = _blank(width, height, look), look.ramp
    picture.rounded(ramp.base if look.is_lit else SLATE, picture.box.grown(-1))
    picture.rounded(NIGHT if look.is_lit else INK, picture.box.grown(-2))
    left, y = (width - text_width(words) - 13) // 2, height // 2
    lamp = Box(left, y - 4, 9, 9)
    picture.ellipse(ramp.light if look.is_lit else DUSK, lamp)
    picture.ellipse(ramp.base if look.is_lit else INK, lamp.grown(-1))
    picture.text(
        words, left + 13, y - CAP_HEIGHT // 2, WHITE if look.is_lit else GREY, outline=None
    )
    return picture.sprite()


def _row(width: int, height: int, label: str, icon_name: str, look: Look) -> Bitmap:
    """A line of a list of settings."""
    picture = _blank(width, height, look)
    picture.rounded(SLATE if look.has_focus else INK, picture.box.grown(-1))
    if icon_name:
        picture.centre(icon(icon_name, look.ramp.light, look.ramp.base), 6 + ICON // 2, height // 2)
    left = LABEL_LEFT if icon_name else 6
    picture.text(label, left, (height - CAP_HEIGHT) // 2, WHITE, outline=None)
    return picture


@lru_cache(maxsize=24)
def binding(width: int, height: int, job: str, key_name: str, look: Look) -> Sprite:
    """A job, and the key that does it on a cap. The cap is lit while it waits for a new key."""
    picture = _blank(width, height, look)
    picture.rounded(SLATE if look.has_focus or look.is_down else INK, picture.box.grown(-1))
    picture.text(job, 6, (height - CAP_HEIGHT) // 2, WHITE, outline=None)
    cap_width = max(text_width(key_name) + 6, 17)
    cap = Box(width - cap_width - 3, height // 2 - 8, cap_width, 16)
    picture.rounded(look.ramp.dark if look.is_lit else GREY, cap)
    picture.rounded(look.ramp.base if look.is_lit else WHITE, cap._replace(height=14))
    picture.text(key_name, cap.centre[0], cap.y + 3, INK, "centre", None)
    return picture.sprite()


@cache
def knob() -> Sprite:
    picture = Bitmap(KNOB, KNOB)
    for colour, box in (
        (INK, picture.box),
        (SILVER, picture.box.grown(-1)),
        (WHITE, Box(2, 1, 9, 8)),
    ):
        picture.ellipse(colour, box)
    return picture.sprite()


@lru_cache(maxsize=24)
def switch(width: int, height: int, label: str, icon_name: str, look: Look) -> Sprite:
    picture = _row(width, height, label, icon_name, look)
    slot = Box(width - SWITCH_WIDTH - 5, height // 2 - 6, SWITCH_WIDTH, 13)
    colour = look.ramp.base if look.is_lit else DUSK
    picture.fill(colour, slot._replace(x=slot.x + 6, width=slot.width - 12))
    for x in (slot.x, slot.right - 13):
        picture.ellipse(colour, Box(x, slot.y, 13, 13))
    picture.centre(knob(), slot.right - 7 if look.is_lit else slot.x + 6, height // 2)
    return picture.sprite()


def slider_track(width: int, height: int, has_icon: bool) -> Box:
    left = 78 if has_icon else 86
    return Box(left, height // 2 - 2, width - left - 44, 5)


def picker_track(width: int, height: int) -> Box:
    left = 76 if width < 260 else 86
    return Box(left, 3, width - left - 3, height - 6)


@lru_cache(maxsize=24)
def picker(width: int, height: int, label: str, chosen: str, look: Look) -> Sprite:
    picture, track = _row(width, height, label, "", look), picker_track(width, height)
    picture.rounded(NIGHT, track)
    (x, y), arrow = track.centre, icon("play", look.ramp.light, look.ramp.base)
    picture.centre(arrow.flipped(), track.x + 9, y)
    picture.centre(arrow, track.right - 9, y)
    words = fitted_text(chosen[:1].upper() + chosen[1:], track.width - 34)
    picture.text(words, x, y - CAP_HEIGHT // 2, WHITE, "centre", None)
    return picture.sprite()


@lru_cache(maxsize=8)
def well(width: int, height: int, look: Look) -> Sprite:
    """A hollow for a picture. The chosen one has a thick, bright rim."""
    picture = _blank(width, height, look)
    picture.rounded(look.ramp.light if look.is_lit else SLATE, picture.box.grown(-1))
    picture.rounded(SLATE if look.is_lit else NIGHT, picture.box.grown(-2 - look.is_lit))
    return picture.sprite()


@lru_cache(maxsize=24)
def slider(
    width: int, height: int, label: str, icon_name: str, setting: tuple[str, float], look: Look
) -> Sprite:
    """`setting` is the value in words, and how far along the track it is, from 0 to 1."""
    picture = _row(width, height, label, icon_name, look)
    track = slider_track(width, height, bool(icon_name))
    filled = round(track.width * setting[1])
    picture.rounded(DUSK, track)
    picture.rounded(look.ramp.base, track._replace(width=filled))
    picture.centre(knob(), track.x + filled, height // 2)
    picture.text(setting[0], width - 5, (height - CAP_HEIGHT) // 2, SILVER, "right", None)
    return picture.sprite()


@lru_cache(maxsize=4)
def letters(width: int, height: int, typed: str, length: int, look: Look) -> Sprite:
    picture = _blank(width, height, look)
    picture.rounded(INK, picture.box.grown(-1))
    for place in range(length):
        x, foot = width // 2 + LETTER_PITCH * (2 * place + 1 - length) // 2, height // 2 + 12
        picture.fill(WHITE if place == len(typed) else DUSK, Box(x - 10, foot, 20, 2))
        if place < len(typed):
            picture.stand(logo(typed[place], 2, "6YYy", "o"), x, foot - 1)
    return picture.sprite()


@lru_cache(maxsize=4)
def line(width: int, height: int, text: str, look: Look) -> Sprite:
    """A text box shows as much of the end of its text as fits."""
    picture = _blank(width, height, look)
    picture.rounded(DUSK, picture.box.grown(-1))
    picture.rounded(INK, picture.box.grown(-2))
    while text and text_width(text) > width - 2 * PADDING:
        text = text[1:]
    picture.text(text, PADDING, (height - CAP_HEIGHT) // 2, WHITE if look.is_lit else GREY)
    return picture.sprite()
