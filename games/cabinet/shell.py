"""What holds on every screen: notices, the mute and full-screen keys, idling, and what arrives."""

from functools import partial

from games.cabinet.router import Router
from games.cabinet.services.bundle import Services
from games.cabinet.services.settings import SOUND
from games.core.clock import seconds
from games.core.errors import CoinlessError, quoted
from games.core.run import Status
from games.engine.actions import Action
from games.engine.gfx.canvas import Canvas
from games.engine.host import FileOpened, Focus, Host, HostEvent, LinkOpened, Message
from games.engine.screen import Screen
from games.ui.notice import draw_notice

IDLE_TICKS = seconds(20)
NO_STATUS: Status = dict.fromkeys(
    ("scene", "game", "mode", "seed", "tick", "score", "lives", "level", "outcome")
)


class Shell:
    """The App that the loop runs. It passes all else to the router's top screen."""

    def __init__(self, host: Host, router: Router, services: Services) -> None:
        self._host = host
        self._router = router
        self._services = services
        self._notices = services.notices
        self._idle_ticks = 0

    @property
    def screen(self) -> Screen:
        return self._router.screens[-1]

    def on_event(self, event: HostEvent) -> None:
        self._idle_ticks = 0
        router, services = self._router, self._services
        match event:
            case LinkOpened(fragment):
                router.with_games(lambda: router.ask(services.inbox.follow(fragment)))
            case FileOpened():
                router.with_games(partial(self._open_file, event))
            case Message(text):
                self._notices.show(text)
            case Focus(gained=True):
                services.saves.refresh()  # The player may have been in another of our windows.
                services.settings.apply()

    def _open_file(self, file: FileOpened) -> None:
        """A file that is refused leaves the screen as it was."""
        try:
            if request := self._services.inbox.open(file, self._router.setup):
                self._router.ask(request)
        except CoinlessError as error:
            self._services.speaker.play("cabinet/refuse")
            self._notices.show(f"{quoted(file.name)} cannot be opened: {error}.")

    def on_action(self, action: Action) -> None:
        if action is Action.MUTE:
            self._services.settings.step(SOUND)
            self._notices.show("Sound off" if self._services.speaker.muted else "Sound on")
        elif action is Action.FULLSCREEN:
            self._host.toggle_fullscreen()
        else:
            self.screen.on_action(action)

    def update(self) -> None:
        self.screen.update()
        self._notices.update()
        self._router.update()
        self._idle_ticks += 1
        is_idle = self._idle_ticks == IDLE_TICKS and self._services.speaker.focused
        if is_idle and self._host.has_games() and not self._services.settings.is_calm:
            self._router.show_demo()

    def draw(self, canvas: Canvas) -> None:
        self.screen.draw(canvas)
        if self._notices.text:
            draw_notice(canvas, self._notices.text)

    def speech(self) -> list[str]:
        return [self._notices.text, *self.screen.speech()]

    def tune(self) -> str | None:
        tune = None
        for screen in self._router.screens:
            tune = screen.tune(tune)
        return tune

    def status(self) -> Status:
        status = dict(NO_STATUS)
        for screen in self._router.screens:
            status |= screen.status()
        return status | {"scene": self.screen.name}

    def close(self) -> None:
        self._router.close()
