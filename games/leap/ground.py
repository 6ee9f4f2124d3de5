"""Lays out the ground from a level's tiles, which may be anywhere. Places are in art pixels.

Each layer is painted for all of its tiles before the next, a little larger than the layer that
follows. Only the rim of a patch is left showing, and that is its kerb or its bank.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from games.core.box import Box
from games.core.rng import Rng
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.leap.art import TILE_PIXELS, facing, frames, growth, sprite, sunset

Place = tuple[int, int]

MOST_RIPPLES = 30
RIPPLE_TICKS = 14
LEAST_SKY = 24


class Ground(NamedTuple):
    """What the ground is made of. Tiles are given by their middles, and the rest is road."""

    width: int
    height: int
    water: tuple[Place, ...] = ()
    grass: tuple[Place, ...] = ()
    trees: tuple[Place, ...] = ()
    holes: tuple[Box, ...] = ()
    lanes: tuple[int, ...] = ()
    """The y of each line of traffic."""
    depth: int = TILE_PIXELS
    """How deep a tile is drawn."""
    top: int = 0
    """The height of the woods and sky that lie beyond the level."""


class Scenery(NamedTuple):
    """The finished picture of a ground, and the places where its water ripples."""

    picture: Sprite
    ripples: tuple[Place, ...]

    def draw(self, surface: Surface, tick: int) -> None:
        surface.draw(self.picture, 0, 0)
        ripple, draw = frames("ripple"), surface.draw
        count = len(ripple)
        for x, y in self.ripples:
            draw(ripple[tick // RIPPLE_TICKS % count], x, y)
            tick += 11


@lru_cache(maxsize=8)
def scenery(ground: Ground) -> Scenery:
    picture = Bitmap(ground.width, ground.height)
    depth = ground.depth
    _lay_road(picture, ground.lanes, depth)
    _lay_grass(picture, _strips(ground.grass, depth))
    for strip in _strips(ground.trees, depth):
        picture.fill("f", strip)
    _lay_water(picture, _strips(ground.water, depth))
    _lay_distance(picture, ground.top, depth)
    for hole in ground.holes:
        _lay_hole(picture, hole)
    rng = Rng(7)
    _plant(picture, _undergrowth(ground), depth, rng, shaded=True)
    _plant(picture, ground.trees, depth, rng)
    every = len(ground.water) // MOST_RIPPLES + 1
    stray = depth // 2 - 4
    ripples = (
        (x - 8 + rng.below(6), y + rng.between(-stray - 1, stray)) for x, y in ground.water[::every]
    )
    return Scenery(picture.sprite(), tuple(ripples))


def _plant(
    picture: Bitmap, places: Iterable[Place], depth: int, rng: Rng, shaded: bool = False
) -> None:
    for x, y in sorted(places, key=lambda place: place[1]):
        tree = sprite("tree", rng.below(5) == 0, depth)
        picture.centre(tree.darkened() if shaded else tree, x, y - rng.below(2) - growth(depth))


def _undergrowth(ground: Ground) -> list[Place]:
    """The places amid four trees, where deep rows would leave the wood looking thin."""
    if ground.depth == TILE_PIXELS:
        return []
    trees, wide, deep = set(ground.trees), TILE_PIXELS, ground.depth
    return [
        (x + wide // 2, y + deep // 2)
        for x, y in ground.trees
        if {(x + wide, y), (x, y + deep), (x + wide, y + deep)} <= trees
    ]


def _lay_distance(picture: Bitmap, top: int, depth: int) -> None:
    """Fill the height above the level with woods, and a sunset if there is room for one."""
    if not top:
        return
    sky = top - depth if top - depth >= LEAST_SKY else 0
    picture.fill("1", Box(0, 0, picture.width, top))
    if sky:
        picture.draw(sunset(picture.width, sky), 0, 0)
    ys = range(top - depth // 2, sky + depth // 4 if sky else -depth, -depth // 2)
    places = (
        (x, y)
        for row, y in enumerate(ys, start=1)
        for x in range(row % 2 * TILE_PIXELS // 2, picture.width + TILE_PIXELS, TILE_PIXELS)
    )
    _plant(picture, places, depth, Rng(5), shaded=True)


def _strips(places: Iterable[Place], depth: int) -> list[Box]:
    """The boxes of some tiles, joined wherever they touch in a row."""
    strips: list[Box] = []
    for y, x in sorted((y, x) for x, y in places):
        tile = Box.around(x, y, TILE_PIXELS, depth)
        if strips and strips[-1].y == tile.y and strips[-1].right >= tile.x:
            strips[-1] = strips[-1]._replace(width=tile.right - strips[-1].x)
        else:
            strips.append(tile)
    return strips


@cache
def _asphalt() -> Sprite:
    patch = Bitmap(61, 47, "2")
    patch.speckle("1113", patch.box, 70)
    return patch.sprite()


def _lay_road(picture: Bitmap, lanes: tuple[int, ...], depth: int) -> None:
    """Lay paving stones, with asphalt wherever there is traffic."""
    picture.tile(sprite("paving"), picture.box)
    roads = [Box(0, y - depth // 2, picture.width, depth) for y in lanes]
    for colour, margin in (("4", 2), ("1", 1)):
        for road in roads:
            picture.fill(colour, road.grown(margin))
    for road in roads:
        picture.tile(_asphalt(), road)
    for y in lanes:
        picture.centre(sprite("drain"), (y * 29 + 40) % picture.width, y + 1)
        if y + depth in lanes:
            for x in range(4, picture.width, 24):
                picture.fill("4", Box(x, y + depth // 2, 10, depth // 12))


def _lay_grass(picture: Bitmap, strips: list[Box]) -> None:
    for strip in strips:
        picture.fill("1", strip.grown(1).moved(0, 1))
    for strip in strips:
        _lay_kerb(picture, strip.grown(1))
    rng, laid = Rng(3), set(strips)
    for strip in strips:
        # Grass above or below hides the kerb between the two.
        above, below = (strip.moved(0, dy) in laid for dy in (-strip.height, strip.height))
        top, bottom = strip.y + (-1 if above else 1), strip.bottom + (1 if below else -1)
        picture.tile(sprite("lawn"), Box(strip.x, top, strip.width, bottom - top))
        for x in range(strip.x, strip.right - 9, 10 * TILE_PIXELS // strip.height):
            tuft = sprite("tuft", rng.below(6))
            picture.draw(tuft, x + rng.below(5), strip.y + rng.between(2, strip.height - 6))


def _lay_kerb(picture: Bitmap, box: Box) -> None:
    """Lay kerbstones, with their lit edge at the top of the box and their dark one at its foot."""
    top, *middle, foot = sprite("kerb").rows()
    picture.tile(Sprite.of_rows([top, *middle[:1] * (box.height - 2), foot]), box)


def _lay_water(picture: Bitmap, strips: list[Box]) -> None:
    for colour, margin in (("w", 2), ("B", 1)):
        for strip in strips:
            picture.fill(colour, strip.grown(margin))
    for strip in strips:
        picture.fill("b", strip)
    laid = set(strips)
    for strip in strips:
        depth = strip.height
        joined = strip.moved(0, depth) in laid
        picture.tile(
            _water(strip.y // depth), strip if joined else strip._replace(height=depth - 1)
        )
        if joined and growth(depth):  # Streaks of current show where one row ends.
            for x in range(strip.x + strip.y % 17, strip.right - 12, 29):
                picture.fill("b", Box(x, strip.bottom - x % 2, 5 + x % 7, 1))
        if strip.moved(0, -depth) not in laid:
            picture.gradient("1n", strip._replace(height=depth // 3))


def _water(row: int) -> Sprite:
    """The water's pattern for a row, turned about so that the rows do not line up."""
    water = sprite("water").turned(row % 2 * 2)
    return water.flipped() if row % 4 > 1 else water


def _lay_hole(picture: Bitmap, hole: Box) -> None:
    """Lay an inlet between the trees, with as many lily pads as fit."""
    x, y = hole.centre
    picture.fill("f", hole)
    for colour, inset in (("w", 0), ("B", 1), ("b", 2)):
        for row, corner in enumerate((5, 3, 2, 1, 1, 0)):
            side, top = inset + corner, inset + row
            water = Box(hole.x + side, hole.y + top, hole.width - 2 * side, hole.height - top)
            picture.fill(colour, water)
    picture.gradient("bn", Box(hole.x + 2, hole.bottom - 2, hole.width - 4, 6))
    spread = max(hole.width - 2 * TILE_PIXELS, 0) // (4 * TILE_PIXELS)
    for place in range(-spread, spread + 1):
        picture.centre(
            facing(sprite("lily-pad", 0, hole.height), place),
            x + 2 * TILE_PIXELS * place,
            y + 2 + growth(hole.height) // 2,
        )
    picture.centre(sprite("lotus"), hole.right - 6, y - 2 - growth(hole.height))
    picture.centre(sprite("reeds", 0, hole.height), hole.x + 4, y - 2 - growth(hole.height))
