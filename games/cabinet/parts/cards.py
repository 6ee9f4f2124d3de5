"""The cards beside the field: the game's name, its controls, and captions."""

from functools import lru_cache

from games.core.box import Box
from games.engine.game import COVER_SIZE, Game
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.font import LINE_HEIGHT, wrap
from games.engine.gfx.palette import GREY, INK, NIGHT, SILVER, SLATE, Colour, Ramp
from games.engine.gfx.sprite import Sprite

HEAD_HEIGHT = 14
WIDEST_NARROW = 160


def blank_card(heading: str, width: int, height: int, accent: Ramp) -> Bitmap:
    card = Bitmap(width, height)
    card.rounded(accent.deep, card.box)
    card.fill(INK, card.box.grown(-1))
    card.fill(NIGHT, Box(1, 1, width - 2, HEAD_HEIGHT - 1))
    card.text(heading, width // 2, 3, GREY, "centre", outline=None)
    return card


@lru_cache(maxsize=1)
def name_card(game: Game, mode_name: str, width: int, room: int) -> Sprite | None:
    """The mode and the cover if there is room, and the title too if there is more."""
    top = HEAD_HEIGHT + COVER_SIZE[1] + 6
    if top > room:
        return None
    height = top + len(wrap(game.title, width - 4)) * LINE_HEIGHT + 1
    card = blank_card(mode_name.title(), width, height if height <= room else top, game.accent)
    card.stand(game.cover(), width // 2, top - 4)
    card.paragraph(game.title, Box(2, top, width - 4, 0), game.accent.light)
    return card.sprite()


@lru_cache(maxsize=2)
def caption_card(text: str, width: int, colour: Colour) -> Sprite:
    card = Bitmap(width, len(wrap(text, width - 2)) * LINE_HEIGHT)
    card.paragraph(text, Box(1, 1, width - 2, 0), colour)
    return card.sprite()


@lru_cache(maxsize=2)
def controls_card(hints: tuple[str, ...], width: int, room: int, accent: Ramp) -> Sprite | None:
    """From hints such as `Keys: ← → move, Space fires`: as many of them as there is room for."""
    card, top = Bitmap(width, max(room, 1)), 0
    for hint in hints:
        part = (
            _wide_hint(hint, width) if width > WIDEST_NARROW else _narrow_hint(hint, width, accent)
        )
        if top + part.height > room:
            break
        card.draw(part, 0, top)
        top += part.height + 1
    return card.sprite() if top else None


def _wide_hint(hint: str, width: int) -> Sprite:
    return caption_card(hint.replace("\n", ", "), width, SILVER)


def _narrow_hint(hint: str, width: int, accent: Ramp) -> Sprite:
    """The device is the heading, and every other phrase is on a stripe that sets it apart."""
    device, _, words = hint.partition(": ")
    phrases = words.replace(", ", "\n")
    height = HEAD_HEIGHT + len(wrap(phrases, width - 4)) * LINE_HEIGHT + 3
    card = blank_card(device, width, height, accent)
    y = HEAD_HEIGHT + 3
    for number, phrase in enumerate(phrases.split("\n")):
        depth = len(wrap(phrase, width - 4)) * LINE_HEIGHT
        if number % 2:
            card.fill(SLATE, Box(1, y - 1, width - 2, depth))
        card.paragraph(phrase, Box(2, y, width - 4, 0), SILVER)
        y += depth
    return card.sprite()
