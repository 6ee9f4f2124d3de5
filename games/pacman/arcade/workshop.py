"""How a maze looks in the editor."""

from functools import cache

from games.core.box import Box
from games.core.controls import Way
from games.core.workshop.drafts import Draft
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.sprite import Sprite
from games.engine.workshop import PIECE_SIZE, Preview, Workshop
from games.pacman import art as base_art
from games.pacman.arcade import art, marks
from games.pacman.arcade.blueprint import BLUEPRINT, MAZES
from games.pacman.arcade.difficulty import difficulty_of
from games.pacman.arcade.figures import draw_dots, draw_fruit, draw_ghost, place_in_field
from games.pacman.arcade.layout import layout_of
from games.pacman.arcade.pieces import new_ghosts
from games.pacman.arcade.scenery import scenery
from games.pacman.board import Board, Cell
from games.pacman.pieces import Coins
from games.pacman.units import CELL_PIXELS, MARGIN

CHOMP_FRAME_TICKS = 6
SAMPLES = {
    marks.WALL: "@@@@ #### #### @@@@",
    marks.LAIR: "@@@@ #EE# oooo oooo",
    marks.OUTSIDE: "xxxx xxxx xxxx xxxx",
    marks.TUNNEL: "#### @@@@ ####",
}
"""The ground that the palette shows the middle of, for each piece that is ground."""


def preview(draft: Draft) -> Preview:
    layout = layout_of(draft)
    shown = scenery(layout.style, layout.board, layout.tunnels)
    dots, ghosts = Coins.on(layout.dots, layout.board.height), new_ghosts(layout)
    fruit_kind = difficulty_of(layout.first_level).fruit_kind

    def draw(canvas: Canvas, tick: int) -> None:
        shown.maze.draw(canvas, tick)
        draw_dots(canvas, shown.maze, layout, dots, tick)
        if layout.fruit_cells:
            draw_fruit(canvas, layout, fruit_kind, tick)
        for ghost in ghosts:
            draw_ghost(canvas, ghost, *place_in_field(ghost.x, ghost.y), tick)
        if layout.start_cells:
            x, y = place_in_field(*layout.start)
            base_art.draw_hero(canvas, x, y, Way.LEFT, tick // CHOMP_FRAME_TICKS)
        shown.draw_arches(canvas)

    size = (shown.maze.picture.width, shown.maze.picture.height)
    return Preview(size, Box(MARGIN, MARGIN, CELL_PIXELS, CELL_PIXELS), draw)


@cache
def picture(mark: str) -> Sprite:
    tile = Bitmap(*PIECE_SIZE)
    x, y = tile.box.centre
    match mark:
        case marks.DOT:
            for dx in (-8, 0, 8):
                tile.centre(base_art.sprite("coin"), x + dx, y)
        case marks.POWER_DOT:
            tile.centre(art.power_dot(0), x, y)
        case marks.START:
            base_art.draw_hero(tile, x, y, Way.RIGHT, 0)
        case marks.GHOST:
            base_art.draw_lit_ghost(tile, base_art.LOOKS[0], x, y + 1, Way.RIGHT, 0)
        case marks.FRUIT:
            tile.centre(art.fruit(0), x, y)
        case _:
            _draw_sample(tile, mark)
    return tile.sprite()


def _draw_sample(tile: Bitmap, mark: str) -> None:
    board = Board(tuple(SAMPLES[mark].split()))
    tunnels = tuple(Cell(x, 1) for x in range(board.width)) * (mark == marks.TUNNEL)
    shown = scenery(MAZES[0], board, tunnels)
    ground = Bitmap.of(shown.maze.picture)
    shown.draw_arches(ground)
    left = 0 if tunnels else (tile.width - ground.width) // 2
    tile.draw(ground.sprite(), left, (tile.height - ground.height) // 2)
    if mark == marks.LAIR:
        base_art.draw_ghost(tile, base_art.LOOKS[-1], tile.width // 2, tile.height - 7, Way.UP, 0)


WORKSHOP = Workshop(BLUEPRINT, picture, preview, "Paint walls among the dots to make a maze.")
