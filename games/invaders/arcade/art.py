"""The pictures of the sectors' aliens, shots and bosses."""

from functools import cache

from games.core.box import Box
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.palette import BLUE, GREEN, ORANGE, PINK, RED, SNOW, TEAL, Ramp
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite
from games.invaders import arcade_art
from games.invaders import art as base_art
from games.invaders.arcade.aliens import KINDS, Kind
from games.invaders.arcade.hazards import BombKind
from games.invaders.arcade.weapons import WEAPON_OF_KIND, Weapon

RAMPS = dict(zip(KINDS, (GREEN, ORANGE, PINK, RED, BLUE, TEAL, SNOW, SNOW, TEAL), strict=True))
WEAPON_RAMPS = {Weapon.BOLT: TEAL} | {gun: RAMPS[kind] for kind, gun in WEAPON_OF_KIND.items()}


def sprite(name: str, frame: int = 0) -> Sprite:
    return sheet("invaders-sectors").frame(name, frame)


@cache
def poses(kind: Kind) -> tuple[Sprite, ...]:
    """An alien's two frames. The three plain kinds are Classic's."""
    name = kind.name.lower()
    if kind in WEAPON_OF_KIND:
        return base_art.frames(name)
    return sheet("invaders-sectors").frames(name)


def shot(weapon: Weapon, frame: int = 0) -> Sprite:
    if weapon is Weapon.BOLT:
        return base_art.sprite("shot", frame)
    return sprite(weapon.name.lower(), frame)


def bomb(kind: BombKind, frame: int) -> Sprite:
    if kind is BombKind.REBOUND:
        return sprite("rebound")
    return arcade_art.sprite(kind.name.lower(), frame)


@cache
def ball(width: int, height: int, ramp: Ramp) -> Sprite:
    """A rounded shell, lit from the top left."""
    picture = Bitmap(width, height)
    picture.ellipse(ramp.deep, picture.box)
    picture.ellipse(ramp.dark, Box(0, 0, width * 15 // 16, height * 7 // 8))
    picture.ellipse(ramp.base, Box(width // 16, 1, width * 3 // 4, height * 2 // 3))
    picture.ellipse(ramp.light, Box(width // 5, height // 8, width // 4, max(height // 6, 2)))
    return picture.sprite()


@cache
def ring(radius: int, colours: str) -> Sprite:
    """A hoop a pixel thick in each colour, from the outside in."""
    picture = Bitmap(2 * radius, 2 * radius)
    for inset, colour in enumerate(colours + "."):
        picture.ellipse(colour, picture.box.grown(-inset))
    return picture.sprite()


def shock_wave(radius: int) -> list[Sprite]:
    steps = ((4, "ROY66"), (6, "ROY6"), (7, "ROY"), (8, "rR"), (8, "e"))
    return [ring(radius * eighths // 8, colours) for eighths, colours in steps]


@cache
def carapace() -> Sprite:
    """The Pincer's body: a spiked, plated shell over a pale belly."""
    picture = Bitmap(76, 42)
    for index, (x, top) in enumerate(((5, 10), (14, 4), (37, 0), (60, 4), (69, 10))):
        for row in range(10):
            spike = Box(x - row // 3, top + row, 2 + row // 3 * 2, 1)
            picture.fill("5" if index < 3 else "4", spike)
            picture.dot("6", spike.x, spike.y)
    picture.draw(ball(54, 22, Ramp(*"Woss")), 11, 20)
    picture.draw(ball(76, 28, ORANGE), 0, 6)
    for x in (13, 25, 50, 62):
        for y in range(10 + abs(x - 38) // 8, 30 - abs(x - 38) // 8):
            bend = (x - 38) * (y - 10) // 90
            picture.dot("W", x + bend, y)
            picture.dot("s" if x < 38 else "o", x + bend + 1, y)
    for x, y in ((6, 19), (18, 22), (31, 15), (41, 12), (43, 18), (55, 19), (67, 20)):
        picture.draw(ball(4, 4, RED), x, y)
    return picture.sprite().outlined()


@cache
def segment(hits_left: int) -> Sprite:
    """A piece of the Wyrm, whose scales come off as it is hit."""
    picture = Bitmap(20, 22)
    for row in range(5):
        picture.fill("Y" if row < 3 else "y", Box(9 - row // 2, row, 2 + row // 2 * 2, 1))
    picture.draw(ball(20, 18, (RED, Ramp(*"WoyY"), GREEN)[min(hits_left, 3) - 1]), 0, 4)
    scale = Sprite.of_rows([b"_..._", b".___."])
    for x, y in ((3, 11), (8, 12), (13, 11), (5, 15), (10, 16), (10, 8))[: 2 * hits_left]:
        picture.draw(scale, x, y)
    return picture.sprite().outlined()
