"""A live run as it is seen and steered. Play shows it, and so do the dialogs that open over it."""

from games.cabinet.parts.frame_layout import Fittings
from games.cabinet.parts.game_frame import GameFrame, new_playback
from games.cabinet.parts.insight_switch import insight_switch
from games.cabinet.parts.toolbar import Toolbar
from games.cabinet.services.rivalry import is_against_the_clock
from games.cabinet.services.session import Session
from games.cabinet.services.settings import HAND, INSIGHT, SPEED, Settings
from games.core.box import Box
from games.core.clock import as_time
from games.core.world import Event
from games.engine.actions import Action
from games.engine.control_hints import Device, Hint
from games.engine.gfx.canvas import Canvas
from games.engine.playback import Playback
from games.engine.screen import Context
from games.engine.stage import Size, Stage, Viewport
from games.engine.steering import Steering
from games.engine.view import Gauge
from games.engine.widget import Widget
from games.ui.touch.controls import TouchControls
from games.ui.widgets import Button

REWIND = Hint("{rewind} rewinds", "hold Rewind to go back")
HIT_BUZZ_MS, SHAKE_BUZZ_MS = 12, 70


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
        self.frame = GameFrame(setup, self.playback)
        self.field_widget = self.frame.field_widget
        self._cards: tuple[str, ...] = ()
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

    def widgets(self) -> list[Widget]:
        return [self.field_widget, *self.toolbar.menu.buttons, *self.touch.widgets()]

    def apply_settings(self) -> None:
        self.speed = self._settings.percent(SPEED)
        self.playback.set_calm(self._settings.is_calm)
        is_wanted = self._settings.value(INSIGHT) == "on"
        self.playback.shows_insight = is_wanted and self.session.setup.is_practice

    def insight_switch(self) -> list[Button]:
        """The switch for the pause menu, if this is practice."""
        setup = self.session.setup
        if not setup.is_practice:
            return []
        return insight_switch(self._settings, setup, self.apply_settings)

    def let_go(self) -> None:
        """Release all that fingers or the mouse are holding."""
        self.touch.let_go()
        for holder in ("swipe", "mouse"):
            self.steering.hold(holder, None)

    def advance(self) -> None:
        """Let one tick pass, for the player and for any rival."""
        effects = self.playback.view.effects
        shakes = effects.shakes
        if not self.playback.advance(self._step):
            self.steering.forget_presses()
        elif self._rival:
            self._rival.advance(self._step_rival)
        if effects.shakes > shakes:
            self._settings.vibrate(SHAKE_BUZZ_MS)

    def _step(self) -> list[Event]:
        self.session.note_speed(self.speed)
        events = self.session.step(self.steering.next_controls())
        if any(event.kind in self.playback.view.hits for event in events):
            self._settings.vibrate(HIT_BUZZ_MS)
        return events

    def _step_rival(self) -> list[Event]:
        """A rival is only a faint figure, so its events make no sound, effect or freeze."""
        if self.session.rival:
            self.session.rival.step()
        return []

    def rewind(self, ticks: int) -> bool:
        if has_moved := self.session.rewind(ticks):
            self.playback.jump_to(self.session.world)
            if self._rival and self.session.rival:
                self._rival.jump_to(self.session.rival.world)
        return has_moved

    def _fittings(self) -> Fittings:
        """Keys, gamepad and mouse share one layout, so that a click moves nothing."""
        self.touch.choose_keys(self._input.is_by_touch)
        return Fittings(
            corner=self.toolbar.pauser,
            buttons=self.toolbar.on_show,
            key_rows=(len(self.touch.keys) + 1) // 2,
            has_rocker=bool(self.touch.rocker),
            has_thumbs=self._input.is_by_touch,
            has_card=not self._input.is_by_touch,
            is_left_handed=self._input.is_by_touch and self._settings.value(HAND) == "left",
        )

    def size(self, viewport: Viewport) -> Size:
        return self.frame.layout.size(viewport, self._fittings())

    def arrange(self, stage: Stage) -> None:
        self.apply_settings()
        self.frame.arrange(stage, self._fittings())
        if self._rival:
            self._rival.set_height(self.field.height)
        layout = self.frame.layout
        self.touch.arrange(layout.steer_zone, layout.act_zone, stage.finger)
        device = self._input.device
        devices: tuple[Device, ...] = ("pad",) if device == "pad" else ("keys", "mouse")
        self._cards = () if self._input.is_by_touch else tuple(map(self._hint_for, devices))

    def _hint_for(self, device: Device) -> str:
        setup = self.session.setup
        hint = self._input.named(setup.mode.control_hints.hint, device)
        rewind = REWIND.words(device, self._input.bindings)
        return f"{hint}\n{rewind}" if setup.is_practice else hint

    def hint(self) -> str:
        """How to play on the device in hand. Someone with a mouse is told the keys as well."""
        hint = self._hint_for(self._input.device)
        return f"{self._hint_for('keys')}\n{hint}" if self._input.device == "mouse" else hint

    def draw(self, canvas: Canvas, second: Gauge | None = None) -> None:
        """`second` is a gauge to show in place of the yardstick."""
        rival, level = self.session.rival, self.session.world.level
        is_here = rival and not rival.is_over and rival.world.level == level
        self.frame.draw(canvas, second or self.yardstick(), self._rival if is_here else None)
        self.frame.draw_cards(canvas, self._cards)
        self.toolbar.draw(canvas)
        self.touch.draw(canvas)

    def yardstick(self) -> Gauge:
        """What the score is measured against."""
        session = self.session
        setup, score = session.setup, session.world.score
        if session.rival:
            lead = score - session.rival.world.score
            return Gauge("Behind" if lead < 0 else "Ahead" if lead else "Tied", abs(lead))
        if setup.is_practice:
            return Gauge("Mode", "Practice")
        if target := session.target:
            if is_against_the_clock(setup.mode.rules, target):
                return Gauge("To beat", as_time(target.ticks or 0))
            return Gauge("To beat", target.score)
        return Gauge("Best", max(score, session.record_before.score))
