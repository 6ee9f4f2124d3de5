"""Makes the README's moving picture from the kept replays: `python -m tools.showreel`."""

import json
import os
from pathlib import Path

import pygame
from PIL import Image

from games.api.picture import silent_playback
from games.cabinet.parts.lobby_art import sign
from games.cabinet.parts.medal_art import medal
from games.cabinet.services.links import read_replay
from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.box import Box
from games.core.clock import TICKS_PER_SECOND, seconds
from games.core.timeline import Timeline
from games.engine.game import Game
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import PURPLE, SILVER, YELLOW
from games.engine.stage import Stage
from games.hosts.pygame_painter import Painter
from games.ui.decor import draw_bezel, wallpaper
from tools.record_runs import path_of

PICTURE = Path(__file__).parent.parent / "docs" / "arcade.gif"
STAGE = Stage(984, 628, scale=1, finger=0)
TICKS_A_FRAME, FRAMES = 3, 120
WARM_UP_TICKS = seconds(1)
BILLING = ("A new Rush every day, and a Workshop.", "Every run and every level is a link.")
CUES = {
    "breakout": ("rush", 142, 138, seconds(44)),
    "leap": ("rush", 458, 138, seconds(50)),
    "crossing": ("rush", 809, 138, seconds(46)),
    "invaders": ("arcade", 152, 448, seconds(166)),
    "pacman": ("arcade", 826, 448, seconds(22)),
}
"""Each game's mode, the middle of its field, and the tick at which the picture begins."""


class Exhibit:
    def __init__(self, game: Game) -> None:
        mode_name, x, y, first_tick = CUES[game.name]
        link = json.loads(path_of(Setup(game, mode_name)).read_bytes())["link"]
        setup, recording = read_replay(GAMES, link)
        self._timeline = Timeline(recording)
        while self._timeline.world.tick < first_tick - WARM_UP_TICKS:
            self._timeline.step()
        self._playback = silent_playback(setup, self._timeline.world)
        self._field = Box.around(x, y, *self._playback.view.size)
        self._accent = game.accent
        self.play(WARM_UP_TICKS)

    def play(self, ticks: int) -> None:
        for _ in range(ticks):
            self._playback.advance(self._timeline.step, through_freezes=True)

    def draw(self, canvas: Canvas) -> None:
        draw_bezel(canvas, self._field, self._accent)
        with canvas.window(self._field):
            self._playback.draw(canvas)


def _draw_billing(canvas: Canvas) -> None:
    x, y = STAGE.width // 2 - 4, 400
    canvas.draw(wallpaper(STAGE.width, STAGE.height, PURPLE), 0, 0)
    canvas.centre(sign(), x, y)
    for row, line in enumerate(BILLING):
        canvas.text(line, x, y + 32 + 14 * row, YELLOW.base, "centre")
    for rank in (1, 2, 3):
        canvas.centre(medal(rank, is_large=True), x + 26 * (rank - 2), y - 42)
    for row, game in enumerate(GAMES):
        canvas.text(game.title, x - 8, y + 72 + 16 * row, game.accent.light, "right")
        canvas.text(game.tagline, x + 2, y + 72 + 16 * row, SILVER)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))
    painter, exhibits, frames = Painter(), [Exhibit(game) for game in GAMES], []
    canvas = Canvas(painter)
    for _ in range(FRAMES):
        canvas.begin(STAGE.width, STAGE.height)
        _draw_billing(canvas)
        for exhibit in exhibits:
            exhibit.play(TICKS_A_FRAME)
            exhibit.draw(canvas)
        pixels = pygame.image.tobytes(painter.paint(STAGE, canvas.commands), "RGB")
        frames.append(Image.frombytes("RGB", STAGE[:2], pixels))
    # One palette for all, so that what stands still is stored once.
    palette = frames[0].quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    milliseconds = 1000 * TICKS_A_FRAME // TICKS_PER_SECOND
    first.save(PICTURE, save_all=True, append_images=rest, duration=milliseconds, loop=0)
    print(f"Wrote {PICTURE.name}: {PICTURE.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
