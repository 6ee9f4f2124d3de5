"""Pictures of the lobby: the room, its sign, and an upright cabinet for each game."""

from collections.abc import Sequence
from functools import cache, lru_cache

from games.cabinet.parts.lobby_layout import CABINET_SIZE, SIGN_WIDTH, LobbyLayout
from games.cabinet.parts.medal_art import medal
from games.core.box import Box
from games.engine.game import COVER_SIZE, Game
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.font import wrap
from games.engine.gfx.logo import logo, small_logo, stacked
from games.engine.gfx.palette import DUSK, GREY, INK, NIGHT, SHADOW, SLATE, WHITE, Ramp
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface

PLATE_Y = 115
"""Where a cabinet has its medals, or a line of text."""


@cache
def sign() -> Sprite:
    """The name on a dark board, which keeps it clear of the neon behind."""
    name = logo("Coinless", 3, "6YYYyOOoo", "r", slant=True)
    board = Bitmap(SIGN_WIDTH, name.height + 10)
    for inset, colour in enumerate((INK, "m", "V", INK)):
        board.rounded(colour, board.box.grown(-inset))
    board.centre(name, *board.box.centre)
    return board.sprite()


@lru_cache(maxsize=1)
def room(layout: LobbyLayout) -> Sprite:
    """A brick wall with neon tubes, and carpet from just behind the first row of cabinets."""
    art, band, width = sheet("cabinet"), layout.band, layout.band.width
    picture = Bitmap(width, layout.height)
    skirting = layout.cabinets[0].bottom - 26
    picture.tile(art["bricks"], Box(0, 0, width, skirting))
    for y, ramp in ((layout.sign_y - 7, "vmP"), (layout.sign_y + 4, "nTi")):
        for colour, reach in zip(ramp, (3, 1, 0), strict=True):
            picture.fill(colour, Box(0, y - reach, width, 2 * reach + 1))
    picture.tile(art["carpet"], Box(0, skirting, width, layout.height - skirting))
    picture.fill(INK, Box(0, skirting - 5, width, 7))
    picture.fill(SLATE, Box(0, skirting - 4, width, 3))
    picture.fill("v", band)
    picture.fill(INK, Box(0, band.y + 1, width, band.height - 2))
    return picture.sprite()


def badge(game: Game) -> Sprite:
    if game.badge:
        return game.badge()
    face, lines = (WHITE, game.accent.light, game.accent.base), wrap(game.title.upper(), 68)
    return stacked(*(small_logo(line, face, game.accent.deep) for line in lines[:2]))


def draw_plate(surface: Surface, cabinet: Box, ranks: Sequence[int]) -> None:
    """A medal or its socket for each mode, strung on a ribbon. A game without medals has words."""
    x, y = cabinet.centre[0], cabinet.y + PLATE_Y + 4
    if not ranks:
        surface.text("Free play", x, cabinet.y + PLATE_Y, GREY, "centre", None)
        return
    surface.fill("e", Box(x - 32, y - 1, 64, 3))
    surface.fill("r", Box(x - 32, y - 1, 64, 1))
    for place, rank in enumerate(ranks):
        middle = x + 9 * (2 * place + 1 - len(ranks))
        surface.centre(medal(rank).outlined(INK if rank else DUSK), middle, y)


@cache
def upright(game: Game, is_lit: bool, colours: Ramp | None = None) -> Sprite:
    width, height = CABINET_SIZE
    accent = colours or game.accent
    accent = accent if is_lit else Ramp(NIGHT, *accent[:3])
    art = sheet("cabinet")
    picture = Bitmap(width, height)

    picture.fill(INK, Box(2, 20, width - 4, height - 20))
    picture.fill(accent.dark, Box(3, 20, width - 6, height - 22))
    picture.fill(accent.base, Box(3, 20, 1, height - 22))
    picture.fill(accent.deep, Box(width - 5, 20, 2, height - 22))
    picture.fill(INK, Box(6, 20, width - 12, height - 20))

    cover = game.cover() if is_lit else game.cover().darkened()
    picture.draw(cover, (width - COVER_SIZE[0]) // 2, 35)
    picture.draw(art["glare"], 10, 37)

    marquee = Box(0, 0, width, 36)
    picture.rounded(INK, marquee)
    picture.rounded(accent.base, marquee.grown(-1))
    picture.rounded(accent.dark, marquee.grown(-2))
    picture.rounded(NIGHT if is_lit else INK, marquee.grown(-3))
    picture.centre(badge(game), *marquee.centre)

    picture.fill(NIGHT, Box(7, 104, width - 14, height - 107))
    picture.rounded(INK, Box(0, 91, width, 17))
    picture.gradient((accent.dark, accent.base, accent.base), Box(1, 92, width - 2, 10))
    picture.fill(accent.light, Box(1, 102, width - 2, 1))
    picture.fill(accent.deep, Box(1, 103, width - 2, 4))
    picture.fill(SHADOW, Box(3, 108, width - 6, 2))
    picture.stand(art["stick"], 20, 101)
    for x, ramp in ((45, "rRs"), (55, "yY6"), (65, "bBk")):
        picture.stand(art["push"].recoloured("rRs", ramp), x, 101)

    picture.rounded(SLATE, Box(7, 111, width - 14, 17))
    picture.fill(INK, Box(8, 112, width - 16, 15))
    picture.stand(art["taped-slot"], width // 2, height - 3)
    return picture.sprite()
