"""The cards beside the field: the game's name, and its controls."""

from functools import lru_cache

from games.core.box import Box
from games.engine.game import COVER_SIZE, Game
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.font import LINE_HEIGHT, wrap
from games.engine.gfx.palette import GREY, INK, NIGHT, SILVER, Ramp
from games.engine.gfx.sprite import Sprite

HEAD_HEIGHT = 14


def blank_card(heading: str, width: int, height: int, accent: Ramp) -> Bitmap:
    card = Bitmap(width, height)
    card.rounded(accent.deep, card.box)
    card.fill(INK, card.box.grown(-1))
    card.fill(NIGHT, Box(1, 1, width - 2, HEAD_HEIGHT - 1))
    card.text(heading, width // 2, 3, GREY, "centre", outline=None)
    return card


@lru_cache(maxsize=1)
def name_card(game: Game, mode_name: str, width: int, room: int) -> Sprite:
    """The mode and the cover, and the title too if there is room."""
    top = HEAD_HEIGHT + COVER_SIZE[1] + 6
    height = top + len(wrap(game.title, width - 4)) * LINE_HEIGHT + 1
    card = blank_card(mode_name.title(), width, height if height <= room else top, game.accent)
    card.stand(game.cover(), width // 2, top - 4)
    card.paragraph(game.title, Box(2, top, width - 4, 0), game.accent.light)
    return card.sprite()


@lru_cache(maxsize=2)
def controls_card(hint: str, width: int, accent: Ramp) -> Sprite:
    """From a hint such as `Keys: ← → move, Space fires`. A narrow card has a phrase to a line."""
    device, _, words = hint.partition(": ")
    phrases = words.replace(", ", "\n") if width < 100 else words.replace("\n", ", ")
    height = HEAD_HEIGHT + len(wrap(phrases, width - 4)) * LINE_HEIGHT + 5
    card = blank_card(device, width, height, accent)
    card.paragraph(phrases, Box(2, HEAD_HEIGHT + 4, width - 4, 0), SILVER)
    return card.sprite()
