"""Arcade's blocks, capsules, paddles and blasts."""

from functools import cache, lru_cache

from games.breakout import art
from games.breakout.arcade.capsules import Power
from games.breakout.arcade.wall import BOMB, COLOURS, FIRST_BLOCK, GAP, STEEL
from games.core.box import Box
from games.core.units import to_pixels
from games.engine.gfx import palette
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import BLUE, CLEAR, GREEN, ORANGE, PINK, RED, SNOW, TEAL, YELLOW, Ramp
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite

BLOCK_WIDTH, BLOCK_HEIGHT = to_pixels(FIRST_BLOCK.width), to_pixels(FIRST_BLOCK.height)
VIOLET = Ramp(*"1vVm")
RAMPS = dict(
    zip(COLOURS, (BLUE, TEAL, GREEN, YELLOW, ORANGE, RED, PINK, VIOLET, Ramp(*"3566")), strict=True)
)
RAMPS |= {BOMB: RED, "2": SNOW, "a": SNOW, "3": YELLOW, "b": YELLOW, "c": YELLOW}
POWER_RAMPS = dict(zip(Power, (BLUE, TEAL, RED, ORANGE, GREEN, palette.PURPLE), strict=True))
TOUGH_FRAMES = {
    "2": ("silver", 0),
    "a": ("silver", 1),
    "3": ("gold", 0),
    "b": ("gold", 1),
    "c": ("gold", 2),
}
PADDLE_END = 13
"""This many pixels at each end of the paddle keep their shape when it is stretched."""


def sprite(name: str, frame: int = 0) -> Sprite:
    return sheet("breakout-arcade").frame(name, frame)


def block(mark: str, glow: int = 0) -> Sprite:
    if mark in COLOURS:
        return art.block(BLOCK_WIDTH, BLOCK_HEIGHT, RAMPS[mark])
    if mark == BOMB:
        return sprite("bomb", glow)
    return sprite("steel") if mark == STEEL else sprite(*TOUGH_FRAMES[mark])


@lru_cache(maxsize=96)
def wall_row(marks: str, glow: int = 0) -> Sprite:
    """Join the blocks of one row of a wall into one sprite."""
    gap = [CLEAR.encode() * BLOCK_WIDTH] * BLOCK_HEIGHT
    blocks = (gap if mark == GAP else block(mark, glow).rows() for mark in marks)
    return Sprite.of_rows(b"".join(line) for line in zip(*blocks, strict=True))


@cache
def capsule(power: Power) -> Sprite:
    shell = sprite("capsule").recoloured(BLUE, POWER_RAMPS[power])
    picture = Bitmap(shell.width, shell.height)
    picture.draw(shell, 0, 0)
    picture.centre(sprite(power.value), *picture.box.centre)
    return picture.sprite()


def _stretched(row: bytes, span: int, is_patterned: bool) -> bytes:
    """Put `span` pixels between a row's ends: its pattern repeated, or else its middle pixel."""
    middle = row[PADDLE_END:-PADDLE_END] if is_patterned else row[len(row) // 2 :][:1]
    start = (len(middle) - span) // 2
    filling = bytes(middle[(start + x) % len(middle)] for x in range(span))
    return row[:PADDLE_END] + filling + row[-PADDLE_END:]


@cache
def paddle(width: int, power: Power | None, glow: int, look: str = "") -> Sprite:
    """Stretch Classic's paddle to a width, and add the colour, cannons or glue of its power."""
    plain = art.paddle(look, glow)
    is_patterned = plain != art.sprite("paddle", glow)
    if power:
        plain = plain.recoloured(ORANGE, POWER_RAMPS[power])
    span = width + 2 - 2 * PADDLE_END
    body = Sprite.of_rows(_stretched(row, span, is_patterned) for row in plain.rows())
    picture = Bitmap(body.width, body.height + 10)
    picture.draw(body, 0, 5)
    if power is Power.LASER:
        for x in (5, body.width - 6):
            picture.stand(sprite("cannon"), x, 8)
    elif power is Power.CATCH:
        for drop, x in enumerate(range(9, body.width - 11, 4)):
            picture.draw(sprite("glue", drop + glow), x, 4)
    return picture.sprite()


@cache
def blast() -> tuple[Sprite, ...]:
    """Paint the frames of a fireball that grows to a bomb's reach and hollows into smoke."""
    frames = []
    stages = ((12, "Y6"), (22, "OY6"), (30, "RoOY"), (34, "erRo."), (36, "3e.."), (38, "2....."))
    for height, colours in stages:
        picture = Bitmap(56, 44)
        for ring, colour in enumerate(colours):
            size = height * (len(colours) - ring) // len(colours)
            for dx, dy in ((-5, 1), (0, -2), (5, 0), (1, 2)):
                x, y = 28 + dx * height // 18, 22 + dy * height // 18
                picture.ellipse(colour, Box.around(x, y, size, size))
        frames.append(picture.sprite())
    return tuple(frames)


def headline(text: str) -> Sprite:
    """Letter the text as large as fits between the rails."""
    large = logo(text, 2, "6ssOOoo", "e")
    return large if large.width <= 236 else logo(text, 1, "6ssOOoo", "e")
