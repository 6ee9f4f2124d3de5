"""What holds on every screen: notices, leftover presses, the mute key, idling, and what arrives."""

from functools import partial

from games.cabinet.inbox import Inbox
from games.cabinet.router import Router
from games.cabinet.services.bundle import Services
from games.cabinet.services.settings import SOUND
from games.core.clock import seconds
from games.core.run import Status
from games.engine.actions import WAYS, Action
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import INK
from games.engine.host import (
    ControlUsed,
    FileOpened,
    Focus,
    Host,
    HostEvent,
    Key,
    LinkOpened,
    Message,
    Outline,
    Pointer,
    WentBack,
)
from games.engine.screen import Screen
from games.engine.stage import Stage
from games.engine.widget import Widget
from games.ui.leftovers import LeftoverPresses
from games.ui.notice import NoticeBanner
from games.ui.widgets import Button

IDLE_TICKS = seconds(20)
FADE_TICKS = 8
"""A menu fades in over this long. The first screen, a run and its dialogs show at once."""
RETRY_TICKS = seconds(2)
NO_STATUS: Status = dict.fromkeys(
    ("scene", "game", "mode", "seed", "tick", "score", "lives", "level", "outcome")
)


class Shell:
    """The App that the loop runs. It passes all else to the router's top screen."""

    def __init__(self, host: Host, router: Router, services: Services, inbox: Inbox) -> None:
        self._host = host
        self._router = router
        self._services = services
        self._inbox = inbox
        self._notices = services.notices
        self._banner = NoticeBanner(services.notices.dismiss)
        self._leftovers = LeftoverPresses()
        self._last_screen = self.screen
        self._errors_seen: list[str] = []
        self._ticks = self._idle_ticks = self._fade_ticks = 0

    @property
    def screen(self) -> Screen:
        return self._router.screens[-1]

    def arrange(self, stage: Stage) -> None:
        if self.screen is not self._last_screen:
            shows_the_run = self.screen.is_quiet or not self.screen.is_menu
            is_at_once = shows_the_run or not self._ticks or self._services.settings.is_calm
            self._fade_ticks = 0 if is_at_once else FADE_TICKS
            self._last_screen = self.screen
            self._leftovers.on_new_screen(self.screen.is_unasked)
        self.screen.arrange(stage)
        self._banner.arrange(stage)

    def widgets(self) -> list[Widget]:
        return [self._banner.button] * bool(self._notices.errors) + [*self.screen.widgets()]

    def on_event(self, event: HostEvent) -> bool:
        self._idle_ticks = 0
        router = self._router
        match event:
            case Pointer("down" | "up" as phase, x, y):
                ratio = self._host.viewport().pixel_ratio
                spot = (round(x / ratio), round(y / ratio))
                if phase == "down":
                    return self._leftovers.is_leftover(spot)
                self._leftovers.note(spot)
            case ControlUsed():
                self._on_control(event)
            case LinkOpened(fragment):
                router.forget_address()
                router.with_games(partial(router.follow, fragment))
            case WentBack(depth):
                router.go_back_to(depth)
            case FileOpened():
                router.with_games(partial(self._open_file, event))
            case Message(text):
                self._notices.show(text)
            case Focus(gained=True):
                self._services.refresh()
            case Focus(gained=False):
                self._services.retry_storing()
        return False

    def _on_control(self, event: ControlUsed) -> None:
        for widget in [each for each in self.widgets() if each.id == event.id]:
            self.screen.look_at(widget)
            if event.how == "change":
                widget.change(event.value)
            elif event.how == "press" and isinstance(widget, Button):
                widget.press()
                self._services.speaker.play(f"cabinet/{widget.sound}")

    def _open_file(self, file: FileOpened) -> None:
        if self.screen.on_file(file):
            self._inbox.wanted = None
        elif request := self._inbox.open(file, self._router.setup):
            self._router.ask(request)
        else:  # It may have been a save, with settings in it.
            self._services.settings.apply()
            self.screen.rearrange()

    def on_key(self, key: Key) -> bool:
        in_play = self._services.input.bindings.action(key.code, in_menu=False)
        plays = in_play is Action.ACT or in_play in WAYS
        plays |= self.screen.follows_enter and key.code.endswith("Enter")
        return (plays and self._leftovers.is_leftover(None)) or self.screen.on_key(key)

    def on_action(self, action: Action) -> None:
        if action is Action.MUTE:
            self._services.settings.step(SOUND)
            self._notices.show("Sound off" if self._services.speaker.muted else "Sound on")
        elif action is Action.FULLSCREEN:
            self._host.toggle_fullscreen()
        elif action is Action.PAUSE and self._notices.errors:
            self._notices.dismiss()
        else:
            self.screen.on_action(action)

    def on_pointer(self, pointer: Pointer) -> None:
        handovers = self._services.sharing.handovers
        if not (self._notices.errors and self._banner.on_pointer(pointer)):
            self.screen.on_pointer(pointer)
        if self._services.sharing.handovers != handovers:
            # A share sheet is as good as a new screen, so a double tap opens only one.
            self._leftovers.on_new_screen(is_unasked=False)

    def update(self) -> None:
        services, errors = self._services, self._notices.errors
        self.screen.update()
        for each in (self._notices, self._leftovers, self._router):
            each.update()
        self._ticks += 1
        self._idle_ticks += 1
        self._fade_ticks = max(self._fade_ticks - 1, 0)
        if self._ticks % RETRY_TICKS == 0:
            services.retry_storing()
        if errors is not self._errors_seen:
            self._errors_seen = errors
            if errors:  # The banner must not hide a game that goes on.
                services.speaker.play("cabinet/refuse")
                self._router.pause()
        if self._host.has_games():
            next(services.migration, None)
            is_idle = self._idle_ticks == IDLE_TICKS and services.speaker.focused and not errors
            if is_idle and not services.settings.is_calm:
                self._router.show_demo()

    def draw(self, canvas: Canvas) -> None:
        self.screen.draw(canvas)
        if self._fade_ticks:
            with canvas.faded(self._fade_ticks / (FADE_TICKS + 2)):
                canvas.fill(INK, canvas.box)
        if text := self._notices.text:
            key = {"keys": " (Esc)", "pad": " (B)"}.get(self._services.input.device, "")
            self._banner.draw(canvas, text, f"Dismiss{key}" * bool(self._notices.errors))

    def speech(self) -> list[str]:
        return [*self.screen.speech(), self._notices.text]

    def outline(self) -> Outline:
        focus = self.screen.focus
        controls = tuple(widget.control(widget is focus) for widget in self.widgets())
        return Outline(tuple(filter(None, self.speech())), controls, self._leftovers.is_settling)

    def tune(self) -> str | None:
        screens = reversed(self._router.screens)
        return next(screen for screen in screens if screen.is_place or screen.is_quiet).tune()

    def status(self) -> Status:
        place = next(screen for screen in reversed(self._router.screens) if screen.is_place)
        return NO_STATUS | place.status() | {"scene": self.screen.name}

    def close(self) -> None:
        self._router.close()
        self._services.retry_storing()
