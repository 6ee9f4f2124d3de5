"""How a wall looks in the editor."""

from games.breakout.arcade import art
from games.breakout.arcade.backdrops import backdrop
from games.breakout.arcade.blueprint import BLUEPRINT
from games.breakout.arcade.view import ArcadeView, draw_wall
from games.breakout.arcade.wall import FIRST_BLOCK
from games.breakout.art import court
from games.core.box import Box
from games.core.units import to_pixels
from games.core.workshop.drafts import Draft
from games.engine.gfx.canvas import Canvas
from games.engine.workshop import Preview, Workshop


def preview(draft: Draft) -> Preview:
    size = ArcadeView.size
    scenery = court(backdrop(draft.settings["backdrop"], *size))

    def draw(canvas: Canvas, tick: int) -> None:
        canvas.draw(scenery, 0, 0)
        draw_wall(canvas, draft.rows, tick)

    return Preview(size, Box(*map(to_pixels, FIRST_BLOCK)), draw)


WORKSHOP = Workshop(BLUEPRINT, art.block, preview, "Pick a block, and paint a wall.")
