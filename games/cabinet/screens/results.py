"""The screen at the end of a run."""

from games.cabinet.parts.dialog import Dialog
from games.cabinet.parts.medal_art import medal
from games.cabinet.parts.play_area import PlayArea
from games.cabinet.parts.progress import draw_goal, goal_height
from games.cabinet.parts.share_buttons import share_buttons
from games.cabinet.requests import EndRun, OpenInitials, Play, Resume, Watch
from games.cabinet.services.daily import streak_on
from games.cabinet.services.rivalry import standing_of, verdict
from games.cabinet.services.saves.document import NO_INITIALS
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.sharing import Sendable, Sharing
from games.core.box import Box, clamp
from games.core.clock import as_time, seconds
from games.core.run import FULL_SPEED
from games.core.rush import RUSH
from games.engine.actions import Action
from games.engine.effects import Effects
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import YELLOW
from games.engine.host import Key
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.menu import Rows, button_height
from games.ui.widgets import Button

CONFETTI_TICKS = seconds(2)
LEAST_PRAISED_TICKS = seconds(30)
SCORE_HEIGHT = 24
LOW_STAGE_ROWS = 8
SECOND_CHANCE_TICKS = seconds(3)
FIRST_REWIND_TICKS = seconds(1)


def _is_low(stage: Stage) -> bool:
    return stage.height < LOW_STAGE_ROWS * button_height(stage)


class ResultsScreen(Dialog):
    name = "results"
    is_step = False
    is_unasked = True

    def __init__(self, context: Context, saves: Saves, sharing: Sharing, area: PlayArea) -> None:
        self._saves = saves
        self._session = session = area.session
        asking, setup, view = context.asking, session.setup, area.playback.view
        is_answer = session.target is not None and not setup.is_practice
        self._sharers = share_buttons(
            context, sharing, self._finished, "Send it back" if is_answer else "Share"
        )
        again = Button("Play again", asking(EndRun(Play(setup))), "start", "restart", "primary")
        self._signer = Button(
            "", lambda: context.ask(OpenInitials(setup, session.entry)), icon="pen"
        )
        self._others = [
            *[Button("Rewind", self._rewind, icon="rewind")] * setup.is_practice,
            *[self._signer] * session.counts,
            Button(
                "Watch", lambda: context.ask(Watch(setup, self._finished().recording)), icon="eye"
            ),
            Button("Exit", self.back, "back", "exit"),
        ]
        self._again = again
        super().__init__(context, area, [[again], self._sharers, self._others])
        has_won = session.world.outcome != "lost" or self._has_beaten_target
        self._news = session.winnings.news()
        self._goal = session.winnings.nearest_goal()
        # A best that took a few seconds deserves no confetti.
        is_earned = has_won or (self._is_record and session.world.tick >= LEAST_PRAISED_TICKS)
        is_earned |= bool(self._news)
        self._confetti = Effects()
        self._confetti.is_calm = view.effects.is_calm or not is_earned
        self._relabel()
        jingle = "win" if has_won else "record" if is_earned else "lose"
        context.speaker.play(f"cabinet/{jingle}")

    def _finished(self) -> Sendable:
        if self._session.rival:
            self._session.rival.finish()
        return self._session.for_sending()

    @property
    def _is_record(self) -> bool:
        session = self._session
        return session.world.score > session.record_before.score and session.counts

    @property
    def _has_beaten_target(self) -> bool:
        """It is false while a rival's run is still being played out."""
        rival, target = self._session.rival, self._session.target
        if target is None or (rival and not rival.is_over):
            return False
        return standing_of(self._session.world).lead_over(target) > (0, 0)

    def _headline(self) -> str:
        """With a run to beat, to win is to beat it, however the game itself ended."""
        world = self._session.world
        if self._has_beaten_target:
            return "You win!"
        if world.outcome == "lost":
            return "Game over"
        if world.most_ticks:
            return "Time!"
        return "Cleared!" if self._session.target else "You win!"

    def _remark_on_try(self) -> str:
        """Whether this run is the day's score. Empty unless it is a try at a day's game."""
        session = self._session
        game, day = session.setup.game, session.setup.daily
        if day is None or session.setup.mode_name != RUSH or not session.counts:
            return ""
        if self._saves.is_first_try(game, day, session.run_id):
            return "This is your score for the day."
        tries = self._saves.tries(game, day)
        return f"Your score for the day stays {tries.score:,}." if tries else ""

    def _relabel(self, is_low: bool = False) -> None:
        """A low stage has no room to say both how a try ended and what it is worth."""
        session, entry = self._session, self._session.entry
        setup, world, speed = session.setup, session.world, session.run.recording.speed
        self.heading = self._headline()
        best = session.record_before.score
        figures: list[tuple[str, int | str]] = [
            ("★ New best", f"+{world.score - best:,}") if self._is_record else ("Best", best),
            ("Time", as_time(world.tick)),
        ]
        self.message = self.area.playback.verdict() if world.outcome else "You saw it through."
        if session.rival and not session.rival.is_over:
            figures[0] = ("Your rival", "…")
        elif target := session.target:
            time = "" if target.ticks is None else f" in {as_time(target.ticks)}"
            figures[0] = (target.name, f"{target.score:,}{time}")
            self.message = verdict(standing_of(world), target)
        if remark := self._remark_on_try():
            is_alone = is_low and not session.target
            self.message = remark if is_alone else f"{self.message}\n{remark}".strip()
        if setup.daily is not None and not setup.is_late:
            figures[1] = (
                "★ Days in a row",
                streak_on(setup.daily, self._saves.days_played()),
            )
        news = [(f"★ {label}", value) for label, value in self._news]
        if news and setup.daily is None:
            del figures[1]
        self.figures = figures + news
        top = self._saves.record(setup).top
        rank = f"No. {top.index(entry) + 1}" if entry and entry in top else ""
        self._mark = f"At {speed}%" if speed != FULL_SPEED else rank
        self._signer.label = f"Initials: {self._saves.initials or NO_INITIALS}"
        self._signer.text = self._saves.initials or "Sign"

    def arrange(self, stage: Stage) -> None:
        self._relabel(_is_low(stage))
        super().arrange(stage)

    def lay_out(self, stage: Stage) -> int:
        self.widest = clamp(self.area.field.width, 264, 300) if _is_low(stage) else 240
        return super().lay_out(stage)

    def lay_out_body(self, stage: Stage) -> int:
        """On a low stage, Play again and Share are side by side."""
        is_low = _is_low(stage)
        first: Rows = [[self._again, *self._sharers]] if is_low else [[self._again], self._sharers]
        self.set_rows([*first, self._others])
        return super().lay_out_body(stage)

    def body_height(self) -> int:
        goal = goal_height(self._goal, self.body.width) if self._goal else 0
        return SCORE_HEIGHT + super().body_height() + goal

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        score = logo(str(self._session.world.score), 2, "6YYyO", "r")
        canvas.centre(score, body.centre[0], body.y + 8)
        canvas.text(self._mark, body.right, body.y + 4, YELLOW.base, "right")
        if rank := self._session.winnings.medal:
            canvas.centre(medal(rank, is_large=True), body.x + 14, body.y + 8)
        super().draw_body(canvas, body.moved(0, SCORE_HEIGHT))
        if self._goal:
            top = body.y + self.body_height() - goal_height(self._goal, body.width)
            draw_goal(canvas, self._goal, body._replace(y=top - 1))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._confetti.draw(canvas)

    def speech(self) -> list[str]:
        heading, message, *rest = super().speech()
        rest += [f"{goal.words}: {goal.margin}" for goal in [self._goal] if goal]
        return [heading, message, f"Score {self._session.world.score}", self._mark, *rest]

    def _rewind(self, ticks: int = SECOND_CHANCE_TICKS) -> None:
        self.area.rewind(ticks)
        self._session.is_paused = True
        self.context.ask(Resume())

    def back(self) -> None:
        self.context.ask(EndRun())

    def on_key(self, key: Key) -> bool:
        """The rewind key takes the run back into play, and goes on rewinding while it is held."""
        input_ = self.context.input
        is_rewind = input_.bindings.action(key.code, in_menu=False) is Action.REWIND
        if not (is_rewind and self._session.setup.is_practice):
            return False
        self._rewind(FIRST_REWIND_TICKS)
        input_.held[key.code] = Action.REWIND
        return True

    def update(self) -> None:
        super().update()
        if self._session.world.outcome:
            self.area.advance()
        self._confetti.update()
        if self.tick < CONFETTI_TICKS and self.tick % 12 == 1:
            x = self.panel.x + self.tick * 37 % self.panel.width
            self._confetti.burst(x, self.panel.y + 12, "YPLk6R", count=18)
        if (rival := self._session.rival) and not rival.is_over:
            rival.seek(rival.length)
            rival.catch_up()
            if self._has_beaten_target and self._session.world.outcome == "lost":
                self._confetti.is_calm = self.area.playback.view.effects.is_calm
                self.context.speaker.play("cabinet/win")
            self.rearrange()
