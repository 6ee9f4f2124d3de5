"""Records the end of a run as a video, by playing it in front of the host's recorder."""

from typing import Literal

from games.cabinet.parts.game_frame import new_playback
from games.cabinet.services.rivalry import marks
from games.cabinet.services.settings import Settings
from games.cabinet.services.sharing import Sendable, Sharing
from games.core.box import Box
from games.core.clock import seconds
from games.core.timeline import Timeline
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT
from games.engine.gfx.palette import INK, SILVER, WHITE, YELLOW
from games.engine.screen import Context
from games.engine.stage import Size, Stage, Viewport
from games.ui.decor import draw_bezel
from games.ui.menu import GAP, button_height, column, dealt, stack
from games.ui.menu_screen import UPRIGHT, MenuScreen
from games.ui.widgets import Button

CLIP_TICKS = seconds(15)
TAIL_TICKS = seconds(1)
"""The clip goes on for this long after the run, so that its last effects are seen."""
MARGIN = 8
CAPTION_HEIGHT = 2 * LINE_HEIGHT + 8
BAR_HEIGHT = 6
WORDS_HEIGHT = 2 * LINE_HEIGHT + BAR_HEIGHT + 2 * GAP
DESK = (170, 156)
"""The room for the words and the buttons: its width beside the picture, and its height under it."""

Phase = Literal["seeking", "recording", "finishing", "ready", "interrupted", "failed"]
WORDS: dict[Phase, str] = {
    "seeking": "Finding the end of the run…",
    "recording": "Recording the clip…",
    "finishing": "Finishing the clip…",
    "ready": "The clip is ready.",
    "interrupted": "Recording stopped when you left. Stay until it ends.",
    "failed": "This browser could not record the clip.",
}
AT_WORK = ("seeking", "recording", "finishing")


class ClipScreen(MenuScreen):
    name = "clip"
    is_place = True

    def __init__(
        self, context: Context, settings: Settings, sharing: Sharing, run: Sendable
    ) -> None:
        self._leaver = Button("Cancel", self.back, "back", "back")
        super().__init__(context, [[self._leaver]])
        self.accent = run.setup.game.accent
        self._sharing = sharing
        self._recorder = sharing.recorder()
        self._run = run
        self.timeline = Timeline(run.recording)
        self._playback = new_playback(run.setup, self.timeline.world, context.speaker, settings)
        width, height = self._playback.view.size
        self._picture = Box(0, 0, width, CAPTION_HEIGHT + height)
        self._desk = Box(0, 0, 0, 0)
        self._first_tick = max(self.timeline.length - CLIP_TICKS, 0)
        self._tail_ticks = 0
        self.phase: Phase = "seeking"
        self._rewind()

    def _rewind(self) -> None:
        self.timeline.seek(self._first_tick)
        self._playback.jump_to(self.timeline.world)
        self._tail_ticks = TAIL_TICKS

    def _record_again(self) -> None:
        self._rewind()
        self._enter("seeking")

    def _send(self) -> None:
        self._sharing.offer_clip(self._run.file_stem)

    def _enter(self, phase: Phase) -> None:
        was_at_work, self.phase = self.phase in AT_WORK, phase
        if was_at_work and phase in AT_WORK:
            return
        offers = []
        if phase == "ready":
            offers.append(Button("Send clip", self._send, icon="share", style="primary"))
            offers.append(Button("Watch again", self._rewind, icon="restart"))
        elif phase not in AT_WORK:
            offers.append(Button("Record again", self._record_again, "confirm", "play", "primary"))
        self._leaver.label = "Back" if offers else "Cancel"
        self.set_menu(column(*offers, self._leaver), (*offers, self._leaver)[0])

    def size(self, viewport: Viewport) -> Size:
        width, height = self._picture.grown(MARGIN)[2:]
        if viewport.is_portrait:
            return max(width, UPRIGHT[0]), height + DESK[1]
        return width + DESK[0] + MARGIN, height

    def lay_out(self, stage: Stage) -> int:
        picture, buttons = self._picture, self.menu.buttons
        if stage.height > stage.width:
            top = max((stage.height - picture.height - DESK[1]) // 2, MARGIN)
            picture = picture._replace(x=(stage.width - picture.width) // 2, y=top)
            width = UPRIGHT[0] - 2 * MARGIN
            self._desk = Box((stage.width - width) // 2, picture.bottom + MARGIN, width, 0)
            self.menu.rows = dealt(buttons, 2)
        else:
            left = (stage.width - picture.width - DESK[0] - MARGIN) // 2
            picture = picture._replace(x=left, y=(stage.height - picture.height) // 2)
            height = WORDS_HEIGHT + 3 * (button_height(stage) + GAP)
            self._desk = Box(picture.right + MARGIN, (stage.height - height) // 2, DESK[0], 0)
            self.menu.rows = column(*buttons)
        self._picture = picture
        self._recorder.aim(picture)
        first = self._desk.moved(0, WORDS_HEIGHT)._replace(height=button_height(stage))
        return stack(self.menu.rows, first)

    def on_show(self) -> None:
        """Coming to the top is no loss of attention, although other menus treat it as one."""

    def on_blur(self) -> None:
        """A hidden page draws nothing and an unfocused one is silent, so the clip is spoilt."""
        super().on_blur()
        if self.phase in ("seeking", "recording"):
            self._recorder.discard()
            self._enter("interrupted")

    def on_leave(self) -> None:
        self._recorder.discard()

    @property
    def _is_playing(self) -> bool:
        is_wanted = self.phase in ("recording", "ready")
        return is_wanted and self._tail_ticks > 0 and not self.timeline.is_seeking

    def update(self) -> None:
        super().update()
        if self.timeline.is_seeking:
            self.timeline.catch_up()
            self._playback.jump_to(self.timeline.world)
        elif self.phase == "seeking":
            self._recorder.start()
            self._enter("recording")
        elif self._is_playing:
            self._playback.advance(self.timeline.step)
            self._tail_ticks -= self.timeline.is_over
        elif self.phase == "recording":
            self._recorder.finish()
            self._enter("finishing")
        if self.phase in ("recording", "finishing"):
            state = self._recorder.state()
            if state in ("ready", "failed"):
                self._enter(state if self.phase == "finishing" else "failed")

    @property
    def progress(self) -> float:
        """How far the seeking or the playing has come, from 0 to 1."""
        tick, first = self.timeline.world.tick, self._first_tick
        if self.timeline.is_seeking:
            return tick / first
        played = tick - first + TAIL_TICKS - self._tail_ticks
        return played / (self.timeline.length - first + TAIL_TICKS)

    @property
    def _words(self) -> str:
        is_silent = self.phase == "recording" and self.context.speaker.muted
        return WORDS[self.phase] + " The sound is off." * is_silent

    def draw_backdrop(self, canvas: Canvas) -> None:
        super().draw_backdrop(canvas)
        draw_bezel(canvas, self._picture, self.accent)
        with canvas.window(self._picture):
            self._draw_caption(canvas, self._picture.width)
        field = self._picture.moved(0, CAPTION_HEIGHT)._replace(height=self._playback.view.size[1])
        with canvas.window(field):
            self._playback.draw(canvas)

    def _draw_caption(self, canvas: Canvas, width: int) -> None:
        run, second = self._run, 4 + LINE_HEIGHT
        canvas.fill(INK, Box(0, 0, width, CAPTION_HEIGHT))
        canvas.fill(self.accent.base, Box(0, CAPTION_HEIGHT - 1, width, 1))
        canvas.text(run.setup.title, 4, 4, self.accent.light)
        canvas.text("Coinless", width - 4, 4, SILVER, "right")
        who = run.standing.by + marks(run.recording)
        canvas.text(who.lstrip(", "), 4, second, WHITE)
        canvas.text(f"{self.timeline.world.score:,}", width - 4, second, YELLOW.base, "right")

    def draw_content(self, canvas: Canvas) -> None:
        canvas.paragraph(self._words, self._desk, WHITE)
        bar = self._desk.moved(0, 2 * LINE_HEIGHT + GAP)._replace(height=BAR_HEIGHT)
        canvas.fill(self.accent.dark, bar)
        canvas.fill(YELLOW.base, bar._replace(width=round(bar.width * self.progress)))

    def speech(self) -> list[str]:
        return ["Clip", self._words]

    def tune(self) -> str | None:
        is_heard = self._is_playing and not self.timeline.is_over
        return self._playback.view.tune() if is_heard else None
