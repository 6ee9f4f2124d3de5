"""A live run as it is seen and steered. Play shows it, and so do the dialogs that open over it."""

from games.cabinet.parts.game_frame import GameFrame, new_playback
from games.cabinet.parts.toolbar import Toolbar
from games.cabinet.services.session import Session
from games.cabinet.services.settings import HAND, SPEED, Settings
from games.core.box import Box
from games.core.world import Event
from games.engine.actions import Action
from games.engine.control_hints import Hint
from games.engine.gfx.canvas import Canvas
from games.engine.playback import Playback
from games.engine.screen import Context
from games.engine.stage import Size, Stage, Viewport
from games.engine.steering import Steering
from games.engine.view import Gauge
from games.ui.touch.controls import TouchControls

REWIND = Hint("{rewind} rewinds", "hold Rewind to go back")


class PlayArea:
    def __init__(self, context: Context, settings: Settings, session: Session) -> None:
        self.session = session
        self._input = context.input
        self._settings = settings
        setup, hints = session.setup, session.setup.mode.control_hints
        self.playback = new_playback(setup, session.world, context.speaker, settings)
        self._rival: Playback | None = None
        if session.rival:
            silence = context.speaker.silenced()
            self._rival = new_playback(setup, session.rival.world, silence, settings)
        self.toolbar = Toolbar(context, session)
        self.frame = GameFrame(setup, self.playback, self.toolbar.menu)
        if setup.is_practice:
            hints = hints._replace(buttons=(("Rewind", Action.REWIND), *hints.buttons))
        self.steering = Steering(setup.mode.rules.scheme, context.input.held)
        self.touch = TouchControls(hints, self.steering, self.playback, setup.game.accent)
        self.apply_settings()

    @property
    def field(self) -> Box:
        return self.frame.layout.field

    @property
    def follows_mouse(self) -> bool:
        return self.session.setup.mode.rules.scheme.aims

    @property
    def _has_touch(self) -> bool:
        """A mouse stands in for a finger, unless the game follows it by itself."""
        device = self._input.device
        return device == "touch" or (device == "mouse" and not self.follows_mouse)

    def forget_the_mouse(self) -> None:
        """A click on a menu is no sign that the player will steer by mouse. One in play is."""
        if self._input.device == "mouse" and not self.follows_mouse:
            self._input.device = "keys"

    def apply_settings(self) -> None:
        self.speed = self._settings.percent(SPEED)
        self.playback.set_calm(self._settings.is_calm)

    def let_go(self) -> None:
        """Release all that fingers or the mouse are holding."""
        self.touch.let_go()
        for holder in ("swipe", "mouse"):
            self.steering.hold(holder, None)

    def advance(self) -> None:
        """Let one tick pass, for the player and for any rival."""
        if not self.playback.advance(self._step):
            self.steering.forget_presses()
        elif self._rival:
            self._rival.advance(self._step_rival)

    def _step(self) -> list[Event]:
        self.session.note_speed(self.speed)
        return self.session.step(self.steering.next_controls())

    def _step_rival(self) -> list[Event]:
        """A rival is only a faint figure, so its events make no sound, effect or freeze."""
        if self.session.rival:
            self.session.rival.step()
        return []

    def rewind(self, ticks: int) -> bool:
        if has_moved := self.session.rewind(ticks):
            self.playback.jump_to(self.session.world)
        return has_moved

    def size(self, viewport: Viewport) -> Size:
        return self.frame.layout.size(viewport, self._has_touch)

    def arrange(self, stage: Stage) -> None:
        self.apply_settings()
        self.frame.layout.arrange(stage, self._has_touch)
        is_left_handed = self._settings.value(HAND) == "left"
        self.touch.arrange(*self.frame.layout.thumbs, stage.finger, is_left_handed)

    def hint(self) -> str:
        setup = self.session.setup
        hint = self._input.named(setup.mode.control_hints.hint)
        return f"{hint}\n{self._input.words(REWIND)}" if setup.is_practice else hint

    def draw(self, canvas: Canvas) -> None:
        rival, level = self.session.rival, self.session.world.level
        is_here = rival and not rival.is_over and rival.world.level == level
        self.frame.draw(canvas, self.yardstick(), self._rival if is_here else None)
        self.toolbar.draw(canvas)
        if self._has_touch:
            self.touch.draw(canvas)
        else:
            self.frame.draw_cards(canvas, self.hint())

    def yardstick(self) -> Gauge:
        """What the score is measured against."""
        session = self.session
        setup, score = session.setup, session.world.score
        if session.rival:
            lead = score - session.rival.world.score
            return Gauge("Behind" if lead < 0 else "Ahead" if lead else "Tied", abs(lead))
        if setup.is_practice:
            return Gauge("Mode", "Practice")
        if setup.to_beat is not None:
            return Gauge("To beat", setup.to_beat)
        return Gauge("Best", max(score, session.record_before.score))
