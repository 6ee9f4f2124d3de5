"""Two games side by side, as they are seen and steered."""

from functools import lru_cache, partial

from games.cabinet.parts.frame_art import draw_gauge
from games.cabinet.parts.frame_layout import GAUGE_HEIGHT
from games.cabinet.parts.game_frame import new_playback
from games.cabinet.parts.prompt import draw_prompt
from games.cabinet.requests import PauseMatch
from games.cabinet.services.match import NAMES, Match, has_pad, seat_hint, seat_of
from games.cabinet.services.settings import SPEED, Settings
from games.core.box import Box
from games.core.world import Event
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT, wrap
from games.engine.gfx.palette import INK, PINK, SHADOW, TEAL, WHITE, Ramp
from games.engine.gfx.sprite import Sprite
from games.engine.host import Key
from games.engine.playback import Playback
from games.engine.screen import Context
from games.engine.stage import Size, SnugSize, Stage, Viewport
from games.engine.steering import Steering
from games.engine.view import Gauge
from games.engine.widget import Picture
from games.ui.decor import BEZEL, around, draw_bezel, wallpaper
from games.ui.menu import button_height
from games.ui.widgets import Button

SEAT_COLOURS = (TEAL, PINK)
SPACING = 2 * BEZEL + 4
STRIP = GAUGE_HEIGHT + BEZEL + 2
WIDEST_CARD, PADDING = 210, 8


@lru_cache(maxsize=1)
def _front(
    width: int, height: int, accent: Ramp, fields: tuple[Box, ...]
) -> list[tuple[Sprite, int, int]]:
    picture = Bitmap.of(wallpaper(width, height, accent))
    for field, colours in zip(fields, SEAT_COLOURS, strict=True):
        draw_bezel(picture, field, colours)
        picture.rounded(INK, Box(field.x, field.y - STRIP, field.width, GAUGE_HEIGHT))
    return around(picture.sprite(), fields)


class MatchArea:
    def __init__(self, context: Context, settings: Settings, match: Match) -> None:
        self.match = match
        self.speed = settings.percent(SPEED)
        self._input = context.input
        setup = match.setup
        for run in match.runs:
            run.recording = run.recording._replace(speed=self.speed)
        self.playbacks = [
            new_playback(setup, run.world, context.speaker, settings) for run in match.runs
        ]
        self._steerings = [Steering(setup.mode.rules.scheme, {}) for _ in NAMES]
        self.fields = [Picture(f"Field of {name}") for name in NAMES]
        self.pauser = Button("Pause", context.asking(PauseMatch()), "pause", "pause", "icon")
        self._arrangements = 0

    def press(self, key: Key) -> bool:
        """Tells whether the key is one of the players'."""
        if found := seat_of(key, self._input):
            self._steerings[found[0]].press(found[1])
        return found is not None

    def forget_presses(self) -> None:
        for steering in self._steerings:
            steering.forget_presses()

    def advance(self) -> None:
        seated = [(key.code, seat_of(key, self._input)) for key in self._input.down.values()]
        for seat, steering in enumerate(self._steerings):
            steering.held = {code: found[1] for code, found in seated if found and found[0] == seat}
            if not self.playbacks[seat].advance(partial(self._step, seat)):
                steering.forget_presses()

    def _step(self, seat: int) -> list[Event]:
        return self.match.runs[seat].step(self._steerings[seat].next_controls())

    def size(self, viewport: Viewport) -> Size:
        """The fields stand side by side, or one above the other if that shows them larger."""
        width, height = self.playbacks[0].view.size
        width, height = width + SPACING, height + STRIP + SPACING
        return max(SnugSize(2 * width, height), SnugSize(width, 2 * height), key=viewport.room_for)

    def arrange(self, stage: Stage) -> None:
        (width, height), side = self.playbacks[0].view.size, button_height(stage)
        dx, dy = width + SPACING, height + STRIP + SPACING
        dx, dy = (dx, 0) if stage.width >= 2 * dx else (0, dy)
        first = Box.around((stage.width - dx) // 2, (stage.height - dy + STRIP) // 2, width, height)
        for seat, field in enumerate(self.fields):
            field.box = first.moved(seat * dx, seat * dy)
        self.pauser.box = Box(stage.width - side, 0, side, side)
        self._arrangements += 1

    def draw(self, canvas: Canvas) -> None:
        shown = [(each.world.score, each.gauges()) for each in self.playbacks]
        state = (self, self._arrangements, shown, *self.match.tally)
        canvas.layer("match", state, self._draw_front)
        for seat, playback in enumerate(self.playbacks):
            with canvas.window(self.fields[seat].box):
                playback.draw(canvas)
                self._draw_words(canvas, seat, playback)

    def _draw_front(self, canvas: Canvas) -> None:
        boxes = tuple(field.box for field in self.fields)
        for piece in _front(canvas.width, canvas.height, self.match.setup.game.accent, boxes):
            canvas.draw(*piece)
        for seat, playback in enumerate(self.playbacks):
            score, rounds = playback.world.score, self.match.tally[seat]
            gauges = [Gauge(NAMES[seat], score), Gauge("Rounds", rounds), *playback.gauges()]
            self._draw_gauges(canvas, gauges, boxes[seat])

    def _draw_gauges(self, canvas: Canvas, gauges: list[Gauge], field: Box) -> None:
        pitch = (field.width - self.pauser.box.width) // 4
        for at, gauge in enumerate(gauges):
            draw_gauge(
                canvas, gauge, Box(field.x + at * pitch, field.y - STRIP, pitch, GAUGE_HEIGHT)
            )

    def _draw_words(self, canvas: Canvas, seat: int, playback: Playback) -> None:
        if self.match.is_over:
            return
        if playback.world.outcome:
            if not playback.is_frozen:
                self._draw_finished(canvas, seat, playback.verdict())
        elif prompt := playback.view.prompt():
            words = seat_hint(seat, prompt)
            if has_pad(seat, self._input):
                words = prompt.words("pad", self._input.bindings)
            draw_prompt(canvas, words, canvas.box)

    def _draw_finished(self, canvas: Canvas, seat: int, verdict: str) -> None:
        """Tell a player who is waiting how their game ended, and how the other is doing."""
        width = min(canvas.width - 2 * PADDING, WIDEST_CARD)
        lines = len(wrap(verdict, width - 2 * PADDING)) + 1
        card = Box.around(*canvas.box.centre, width, lines * LINE_HEIGHT + 2 * PADDING)
        colours, inside = SEAT_COLOURS[seat], card.grown(-PADDING)
        canvas.fill(SHADOW, canvas.box)
        canvas.rounded(colours.base, card)
        canvas.rounded(INK, card.grown(-1))
        canvas.paragraph(verdict, inside, WHITE)
        foot = inside.bottom - LINE_HEIGHT + 2
        canvas.text(self.match.chase(seat), card.centre[0], foot, colours.light, "centre")
