"""Divides a grid of tiles into the wall pieces of a maze that is the same on both sides.

A corridor runs wherever two pieces meet. The edge of a piece is a loop, so there is no dead end,
and no piece is large enough to surround another, so all the corridors join up.
"""

from games.core.rng import Rng

Tile = tuple[int, int]
"""A column and a row of the grid's left half."""
Pieces = dict[Tile, int]
"""The number of the piece that each tile is part of."""

MIDDLE, ROWS = 3, 5
"""The middle column is its own mirror image."""
OUTSIDE, LAIR = 0, 1
TILES = tuple((column, row) for row in range(ROWS) for column in range(MIDDLE + 1))
SIZES = (2, 3, 3, 4, 4)
MOST_TILES = 4
MOST_MIDDLE_TILES = 6
"""A piece that crosses the middle may be this large, with both of its halves."""
TRIES = 6


def divided(rng: Rng, lair_row: int, notches: list[Tile]) -> Pieces:
    """The first division without a piece of one tile, or else the one with the fewest."""
    fixed = dict.fromkeys(notches, OUTSIDE)
    fixed |= {(MIDDLE - dx, lair_row + dy): LAIR for dx in (0, 1) for dy in (0, 1)}
    tries = []
    for _ in range(TRIES):
        tries.append(_filled(rng, fixed))
        if not _count_lone(tries[-1]):
            break
    return min(tries, key=_count_lone)


def _count_lone(pieces: Pieces) -> int:
    numbers = [number for number in pieces.values() if number > LAIR]
    return sum(numbers.count(number) == 1 for number in numbers)


def _filled(rng: Rng, fixed: Pieces) -> Pieces:
    """Each piece starts in the tightest spot that is left, so that few tiles are stranded."""
    pieces, number = dict(fixed), LAIR

    def free_beside(tile: Tile) -> list[Tile]:
        x, y = tile
        around = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        return [each for each in around if each in free]

    free = dict.fromkeys(tile for tile in TILES if tile not in fixed)
    while free:
        piece = [min(free, key=lambda tile: 8 * len(free_beside(tile)) + rng.below(8))]
        del free[piece[0]]
        size, number = rng.choice(SIZES), number + 1
        while options := [
            tile
            for part in piece
            for tile in free_beside(part)
            if (len(piece) < size or not free_beside(tile)) and _is_shapely([*piece, tile])
        ]:
            piece.append(rng.choice(options))
            del free[piece[-1]]
        pieces |= dict.fromkeys(piece, number)
    return pieces


def _is_shapely(piece: list[Tile]) -> bool:
    """A piece is not too large, is no long bar, and is nowhere more than one tile thick."""
    whole = {*piece}
    if any(x == MIDDLE for x, _ in piece):
        whole |= {(2 * MIDDLE - x, y) for x, y in piece}
    return (
        len(piece) <= MOST_TILES
        and len(whole) <= MOST_MIDDLE_TILES
        and not any({(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= whole for x, y in piece)
        and not any((x, y + 3) in whole or (x + 4, y) in whole for x, y in piece)
    )
