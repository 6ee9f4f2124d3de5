"""The end of a run as a GIF, for `coinless clip`. Nothing else in the arcade needs Pillow."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image

from games.api.picture import silent_playback
from games.cabinet.services.rivalry import marks_alone
from games.cabinet.setup import Setup
from games.core.box import Box
from games.core.clock import TICKS_PER_SECOND, seconds
from games.core.errors import CoinlessError
from games.core.timeline import Timeline
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT
from games.engine.gfx.palette import INK, SILVER, WHITE, YELLOW
from games.engine.playback import Playback
from games.hosts.pygame_offscreen import Offscreen
from games.ui.decor import draw_bezel

CLIP_TICKS = seconds(15)
AFTERMATH_TICKS = seconds(1)
"""The clip goes on for this long after the run, so that its last explosion is seen."""
TICKS_A_FRAME = 3
"""A GIF counts time in hundredths of a second, and three ticks are exactly five of them."""
LAST_FRAME_MS = 1000
SCALE = 2
MARGIN = 8
BAND_HEIGHT = LINE_HEIGHT + MARGIN

Report = Callable[[str, int], None]
"""Is told what is being done, and how many percent of it are done."""


def write_gif(setup: Setup, timeline: Timeline, path: Path, report: Report) -> None:
    """Leaves the timeline at its end. The file is written whole, or left as it was."""
    if path.suffix.lower() != ".gif":
        raise CoinlessError(f"cannot write {path}: a clip's name must end in .gif")
    if os.path.isdir(path):  # noqa: PTH112 (Path refuses a long name.)
        raise CoinlessError(f"cannot write {path}: it is a folder")
    draft = path.with_name(f".coinless-{os.getpid()}.part")
    try:
        file = draft.open("wb")
        try:
            with file:
                frames = _frames(setup, timeline, report)
                next(frames).save(file, "GIF", save_all=True, append_images=frames, loop=0)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise CoinlessError(f"cannot write {path}: {error.strerror or error}") from error


def _frames(setup: Setup, timeline: Timeline, report: Report) -> Iterator[Image.Image]:
    # A run may end before its controls do, so its end is found by playing it.
    timeline.seek(timeline.length)
    while timeline.is_seeking:
        timeline.catch_up()
        report("Replaying", 100 * timeline.world.tick // timeline.length)
    end = timeline.world.tick
    timeline.seek(end - CLIP_TICKS)
    while timeline.is_seeking:
        timeline.catch_up()

    screen, start = Offscreen(), timeline.world.tick
    playback = silent_playback(setup, timeline.world)
    count = (end - start + AFTERMATH_TICKS) // TICKS_A_FRAME
    for number in range(1, count + 1):
        for _ in range(TICKS_A_FRAME):
            playback.advance(timeline.step, through_freezes=True)
        _draw(screen.canvas, setup, timeline, playback)
        yield _picture(screen, is_last=number == count)
        report("Drawing", 100 * number // count)


def _draw(canvas: Canvas, setup: Setup, timeline: Timeline, playback: Playback) -> None:
    """The field, under who played and the score, and over the game's name."""
    recording = timeline.recording
    field = Box(MARGIN, BAND_HEIGHT + MARGIN // 2, *playback.view.size)
    marked = marks_alone(recording)
    foot = field.bottom + MARGIN + 2
    canvas.begin(field.right + MARGIN, foot + LINE_HEIGHT * (1 + bool(marked)) + 2)
    canvas.fill(INK, canvas.box)
    draw_bezel(canvas, field, setup.game.accent)
    with canvas.window(field):
        playback.draw(canvas)
    canvas.text(recording.by or "Score", field.x, MARGIN - 2, WHITE)
    canvas.text(f"{timeline.world.score:,}", field.right, MARGIN - 2, YELLOW.base, "right")
    canvas.text(setup.title, field.x, foot, SILVER)
    canvas.text("Coinless", field.right, foot, setup.game.accent.light, "right")
    canvas.text(marked.capitalize(), field.x, foot + LINE_HEIGHT, YELLOW.base)


def _picture(screen: Offscreen, is_last: bool) -> Image.Image:
    width, height = screen.canvas.width, screen.canvas.height
    picture = Image.frombytes("RGB", (width, height), screen.rgb())
    picture = picture.quantize(255, dither=Image.Dither.NONE)
    picture = picture.resize((width * SCALE, height * SCALE), Image.Resampling.NEAREST)
    frame_ms = 1000 * TICKS_A_FRAME // TICKS_PER_SECOND
    picture.info["duration"] = LAST_FRAME_MS if is_last else frame_ms
    return picture
