"""How a wave looks in the editor."""

from dataclasses import dataclass
from functools import cache

from games.core.box import Box, clamp
from games.core.clock import seconds
from games.core.rng import Rng
from games.core.units import to_pixels, to_units
from games.core.workshop.drafts import Draft
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.sprite import Sprite
from games.engine.workshop import PIECE_SIZE, Preview, Workshop
from games.invaders import art as base_art
from games.invaders.arcade import art, skies
from games.invaders.arcade.aliens import Alien, Kind
from games.invaders.arcade.blueprint import BLUEPRINT, COLUMNS, NONE, wave_of
from games.invaders.arcade.boss_view import draw_boss
from games.invaders.arcade.bosses import BOSSES
from games.invaders.arcade.formation import COLUMN_PITCH, TOP_Y, Formation
from games.invaders.arcade.hazards import Bomb
from games.invaders.arcade.raids import Raid
from games.invaders.arcade.wave_view import draw_name, draw_seated
from games.invaders.base_view import DefenceView
from games.invaders.pieces import CENTER_START, FIELD, GROUND_Y, ROW_PITCH

WIDTH, HEIGHT = DefenceView.size
CUT = 12
"""So much of the field's top, where the meters are in play, is left out."""
FIRST_CELL = Box.around(
    to_pixels((FIELD.width - (COLUMNS - 1) * COLUMN_PITCH) // 2),
    to_pixels(TOP_Y) - CUT,
    to_pixels(COLUMN_PITCH),
    to_pixels(ROW_PITCH),
)
REST_TICKS = seconds(1.5)
GENTLE_SWAY = to_units(4)
MOST_STEPS = 8
"""The scene catches up by at most so many ticks in a frame."""
PLAYER_X = CENTER_START.centre[0]
IDLE_STRENGTH = 0.3


@dataclass(slots=True)
class _Parade(Formation):
    """A formation that rests, and then keeps its true time in steps too small to leave a cell."""

    @property
    def _sway(self) -> int:
        return clamp(GENTLE_SWAY * (self.age_ticks - REST_TICKS) // seconds(1), 0, GENTLE_SWAY)

    def advance(self) -> None:
        self.age_ticks += 1
        self.fine_angle += Formation(self.wave, [])._fine_turn


class _Rehearsal:
    """A wave that bombs as it will in play, but never dives, sinks or hurts."""

    def __init__(self, draft: Draft) -> None:
        self._wave = wave = wave_of(draft)
        paraded = wave_of(draft.setting("boss", NONE)) if wave.boss else wave
        self._parade = _Parade(paraded, [], {at: Alien(kind, at) for at, kind in paraded.aliens})
        self._boss = BOSSES[wave.boss](beat=-REST_TICKS, lift=0) if wave.boss else None
        self._raid, self._rng = Raid(wave.haste_percent), Rng(1)
        self._bombs: list[Bomb] = []
        self._tick = 0

    def _step(self) -> None:
        self._parade.advance()
        if boss := self._boss:
            boss.advance(PLAYER_X)
            if boss.beat in boss.volley_beats:
                self._bombs += boss.volley(boss.beat, PLAYER_X, self._raid.bomb_speed)
        else:
            self._raid.bombard(self._parade, self._bombs, PLAYER_X, self._rng)
        for bomb in self._bombs:
            bomb.x += bomb.dx
            bomb.y += bomb.dy
        self._bombs = [bomb for bomb in self._bombs if bomb.y < GROUND_Y]

    def draw(self, canvas: Canvas, tick: int) -> None:
        for _ in range(min(tick - self._tick, MOST_STEPS)):
            self._step()
        self._tick = tick
        with canvas.window(Box(0, -CUT, WIDTH, HEIGHT)):
            skies.draw_sky(canvas, self._wave.sector, tick)
            draw_name(canvas, self._wave)
            with canvas.faded(IDLE_STRENGTH if self._boss else 1):
                draw_seated(canvas, self._parade, self._raid, tick)
            foot = to_pixels(CENTER_START.bottom) + 1
            canvas.stand(base_art.sprite("cannon"), to_pixels(PLAYER_X), foot)
            if self._boss:
                draw_boss(canvas, self._boss, tick)
            for bomb in self._bombs:
                canvas.centre(art.bomb(bomb.kind, tick // 4), to_pixels(bomb.x), to_pixels(bomb.y))


def preview(draft: Draft) -> Preview:
    return Preview((WIDTH, HEIGHT - CUT), FIRST_CELL, _Rehearsal(draft).draw)


@cache
def picture(mark: str) -> Sprite:
    """A warden is shown behind its shield."""
    piece = Bitmap(*PIECE_SIZE)
    x, y = piece.box.centre
    piece.centre(art.poses(Kind(mark))[0], x, y)
    if mark == Kind.WARDEN:
        piece.centre(art.sprite("shield"), x, y + 7)
    return piece.sprite()


WORKSHOP = Workshop(BLUEPRINT, picture, preview, "Pick an alien, and paint a formation.")
