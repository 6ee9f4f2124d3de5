"""What greets someone who has been sent a run: who scored what, and the choice to race or watch."""

from collections.abc import Callable, Sequence
from functools import partial

from games.cabinet.requests import Continue, OpenLobby, Play
from games.cabinet.services.rivalry import Standing, goal, marks
from games.cabinet.services.run_check import RunCheck
from games.cabinet.services.waiting_run import WaitingRun
from games.core.box import Box, clamp
from games.core.clock import seconds
from games.core.links.codec import write_run
from games.engine.actions import WAYS, Action
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT, wrap
from games.engine.gfx.palette import SILVER, WHITE, YELLOW, Colour
from games.engine.host import Key
from games.engine.screen import Context, Request, Screen
from games.engine.stage import Size, Stage, Viewport
from games.engine.widget import Widget
from games.ui.menu import dealt
from games.ui.panel import EDGE, Panel
from games.ui.widgets import Button

NARROWEST, WIDEST_BESIDE = 148, 200


class InvitationScreen(Panel):
    """The replay plays behind it. Any of the replay's own keys goes on to the replay."""

    name = "replay"
    back_label = ""
    is_step = False

    def __init__(
        self,
        context: Context,
        replay: Screen,
        rewind: Callable[[], None],
        check: RunCheck,
        waiting: WaitingRun | None,
    ) -> None:
        self._rewind = rewind
        self._replay = replay
        self._field = [widget for widget in replay.widgets() if widget.role == "img"]
        self._check = check
        setup, recording = check.setup, check.recording
        self.heading = f"Race {recording.by}" if recording.by else "Race it"
        race = partial(self._race, Play(setup.against(recording)))
        if waiting and waiting.rival and waiting.rival == write_run(recording, is_hurried=True):
            # The page was reloaded, or the link opened again, in the middle of this very race.
            go_on = partial(self._race, Continue(waiting))
            resume = Button("Continue", go_on, "start", "play", "primary")
            ways = [resume, Button("Race", race, "start", "flag")]
        else:
            ways = [Button("Race", race, "start", "flag", "primary")]
        self._ways = [*ways, Button("Watch", self._watch, icon="eye")]
        self._way_on: list[Button] = []
        super().__init__(context, setup.game.accent, [self._ways])

    def _race(self, request: Request) -> None:
        """Whoever comes back from the race is shown the way to the rest of the arcade."""
        self._way_on = [Button("More games", self.context.asking(OpenLobby()), "back", "exit")]
        self.set_menu([self._ways, self._way_on], self.menu.focus)
        self.context.ask(request)

    def _watch(self) -> None:
        """The replay has run on while the invitation was read, so it starts again."""
        self._rewind()
        self.back()

    def _challenge(self, standing: Standing | None) -> str:
        setup = self._check.setup
        aim = f"{goal(setup.mode.rules, standing)}!" if standing else ""
        return f"{setup.title}. {aim}"

    def _lines(self) -> list[tuple[str, Colour]]:
        hint = self.context.input.words(self._check.setup.mode.control_hints.hint)
        return [
            (self._check.words, WHITE),
            (self._challenge(self._check.standing), YELLOW.base),
            (hint[:1].upper() + hint[1:], SILVER),
        ]

    def size(self, viewport: Viewport) -> Size:
        return self._replay.size(viewport)

    def arrange(self, stage: Stage) -> None:
        self._replay.arrange(stage)
        flank = stage.width - self._field[0].box.right - 2 * EDGE
        is_beside = stage.width > stage.height
        self.widest = clamp(flank, NARROWEST, WIDEST_BESIDE) if is_beside else stage.width
        across = 1 if is_beside else 3
        self.set_rows([*dealt(self._ways, across), *dealt(self._way_on, across)])
        super().arrange(stage)

    def centre(self, stage: Stage) -> tuple[int, int]:
        """The panel keeps clear of the field as far as it can: beside it, or under it."""
        if stage.width > stage.height:
            return self._field[0].box.right + EDGE + self.widest // 2, stage.height // 2
        return stage.width // 2, stage.height

    def body_height(self) -> int:
        """Room is left for the checked result, so that its coming moves no button."""
        recording = self._check.recording
        likely = Standing(999_999, seconds(3599), has_won=True)
        words = f"This run scored 999,999 in 59:59{marks(recording)}."
        texts = [text for text, _ in self._lines()]
        roomy = [words, self._challenge(likely), texts[-1]]
        counts = (sum(len(wrap(text, self.body.width)) for text in each) for each in (texts, roomy))
        return max(counts) * LINE_HEIGHT + 4

    def widgets(self) -> Sequence[Widget]:
        return [*self._field, *self.menu.buttons]

    def on_key(self, key: Key) -> bool:
        if is_taken := self._replay.on_key(key):
            self.back()
        return is_taken

    def on_action(self, action: Action) -> None:
        """Right moves from button to button, and from the last goes on to seek."""
        is_at_last = self.menu.focus is self.menu.buttons[-1]
        if action is Action.CONFIRM:
            self.menu.on_action(action)
        elif action in WAYS and not (action is Action.RIGHT and is_at_last):
            self.menu.step(1)
        else:
            self.back()
            self._replay.on_action(action)

    def update(self) -> None:
        super().update()
        was_checked = self._check.standing is not None
        self._replay.update()
        if self._check.standing and not was_checked:
            self.rearrange()

    def draw_backdrop(self, canvas: Canvas) -> None:
        self._replay.draw(canvas)

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        for text, colour in self._lines():
            canvas.paragraph(text, body, colour)
            body = body.moved(0, len(wrap(text, body.width)) * LINE_HEIGHT)

    def speech(self) -> list[str]:
        return [self.heading, *(text for text, _ in self._lines())]
