"""The machine with games in it: the way from screen to screen, and what all screens share."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Concatenate, ParamSpec

from games.cabinet import options
from games.cabinet.front.attract import Attract
from games.cabinet.front.lobby import Lobby
from games.cabinet.front.title import Title
from games.cabinet.inbox import follow_link, open_file
from games.cabinet.links import write_link
from games.cabinet.playing.play import Play
from games.cabinet.playing.resuming import Resuming
from games.cabinet.saves.keeper import Saves
from games.cabinet.saves.unfinished import Unfinished
from games.cabinet.sharing.replay import Replay
from games.cabinet.widgets.notice import Notice
from games.core.clock import seconds
from games.core.errors import CoinlessError, StorageError
from games.engine.actions import Action
from games.engine.bindings import Bindings
from games.engine.control_hints import Hint
from games.engine.game import Game
from games.engine.gfx.canvas import Canvas
from games.engine.host import FileOpened, Focus, Host, HostEvent, LinkOpened, Message
from games.engine.machine import Machine
from games.engine.run import DEFAULT_MODE, Recording, Run, Setup
from games.engine.scene import Scene
from games.engine.stage import Stage

P = ParamSpec("P")

MOST_WARNINGS_SHOWN = 3
IDLE_TICKS = seconds(20)


class Cabinet(Machine):
    def __init__(self, host: Host, games: Sequence[Game]) -> None:
        super().__init__(host)
        self.games = games
        self.notice = Notice()
        self.saves = Saves(host, self.notice.show)
        self.unfinished = Unfinished(host, games)
        self._postponed: Callable[[], None] | None = None
        self._idle_ticks = 0
        self._last_game = games[0]
        self.setup: Setup | None = None
        self.apply_choices()
        self.switch(Lobby(self, self._last_game))

    def choose(self, choices: Mapping[str, str]) -> None:
        self.saves.choose(choices)
        self.apply_choices()

    def apply_choices(self) -> None:
        choices = self.saves.choices
        self.bindings = Bindings(choices)
        self.speaker.muted = options.SOUND.value(choices) == "off"
        self.speaker.music_volume = options.MUSIC.percent(choices) / 100
        self.speaker.effects_volume = options.EFFECTS.percent(choices) / 100
        self.host.set_scanlines(options.SCANLINES.value(choices) == "on")

    @property
    def is_calm(self) -> bool:
        """The player wants less motion."""
        motion = options.MOTION.value(self.saves.choices)
        return self.host.preferences().wants_less_motion if motion == "system" else motion == "less"

    def hint(self, hint: Hint) -> str:
        return hint.named(self.device, self.bindings)

    def open(
        self, screen: Callable[Concatenate["Cabinet", P], Scene], *args: P.args, **named: P.kwargs
    ) -> None:
        """Put a screen over this one."""
        self.push(screen(self, *args, **named))

    def open_lobby(self) -> None:
        self.setup = None
        self.clear()
        self.switch(Lobby(self, self._last_game))
        self.host.set_address("")

    def with_games(self, action: Callable[[], None]) -> None:
        """Do something that needs the games' own code: now, or as soon as that has come."""
        self._postponed = None
        if self.host.has_games():
            action()
        else:
            self._postponed = action

    def setup_of(self, game: Game) -> Setup:
        """In the mode that the player chose last."""
        mode_name = self.saves.choices.get(f"mode/{game.name}", DEFAULT_MODE)
        return Setup(game, mode_name if mode_name in game.load().modes else DEFAULT_MODE)

    def open_game(self, game: Game) -> None:
        self.with_games(lambda: self.open_title(self.setup_of(game)))

    def choose_mode(self, setup: Setup) -> None:
        self.choose({f"mode/{setup.game.name}": setup.mode_name})
        self.open_title(setup)

    def enter(self, setup: Setup, scene: Scene, fragment: str = "") -> None:
        """Leave every screen for one of a game's."""
        self.setup, self._last_game = setup.plain(), setup.game
        self.switch(scene)
        self.host.set_address(fragment or write_link(self.setup))

    def open_title(self, setup: Setup) -> None:
        self.clear()  # First, so that a run that is left can be continued from this screen.
        self.enter(setup, Title(self, setup))

    def open_new_level(self, setup: Setup) -> None:
        """Open a title screen, and pass on what the loader has to say of the level."""
        self.open_title(setup)
        if setup.level:
            self.notice.show("\n".join(setup.level.plan.warnings[:MOST_WARNINGS_SHOWN]))

    def open_replay(self, recording: Recording, fragment: str = "") -> None:
        """A replay that came by a link keeps it in the address bar."""
        self.enter(recording.setup, Replay(self, recording), fragment)

    def start(self, setup: Setup) -> None:
        speed = options.SPEED.percent(self.saves.choices)
        self.enter(setup, Play(self, Run(setup, setup.new_seed(), speed)))

    def resume(self, game: Game) -> None:
        self.with_games(partial(self._resume, game))

    def _resume(self, game: Game) -> None:
        try:
            self.open(Resuming, self.unfinished.recording(game))
        except CoinlessError as error:
            self.notice.show(f"That run cannot be continued: {error}.")

    def handle(self, event: HostEvent, stage: Stage) -> None:
        self._idle_ticks = 0
        match event:
            case LinkOpened(fragment):
                self.with_games(partial(follow_link, self, fragment))
            case FileOpened():
                self.with_games(partial(open_file, self, event))
            case Message(text):
                self.notice.show(text)
            case Focus(gained=True):
                self.saves.refresh()  # The player may have been in another window of the arcade.
                self.apply_choices()
        super().handle(event, stage)

    def ask_for_file(self) -> None:
        if not self.host.pick_file():
            self.notice.show("Drop the file on this window.")

    def offer_file(self, name: str, text: str) -> None:
        try:
            self.notice.show(self.host.offer_file(name, text))
        except StorageError as error:
            self.notice.show(f"The file cannot be saved: {error}.")

    def press(self, button: Action) -> None:
        if button is Action.MUTE:
            self.choose(options.SOUND.stepped(self.saves.choices))
            self.notice.show("Sound off" if self.speaker.muted else "Sound on")
        elif button is Action.FULLSCREEN:
            self.host.toggle_fullscreen()
        else:
            super().press(button)

    def update(self) -> None:
        super().update()
        self.notice.update()
        if self._postponed:
            self.notice.show("" if self.host.has_games() else "Loading the games…")
            self.with_games(self._postponed)
        self._idle_ticks += 1
        is_idle = self._idle_ticks == IDLE_TICKS and self.speaker.focused
        if is_idle and self.host.has_games() and not self.is_calm:
            self._attract()

    def _attract(self) -> None:
        if isinstance(self.scene, Title):
            self.open(Attract, [self.scene.setup])
        elif isinstance(self.scene, Lobby):
            first = self.games.index(self.scene.chosen or self.games[0])
            games = [*self.games[first:], *self.games[:first]]
            self.open(Attract, [self.setup_of(game) for game in games])

    def speech(self) -> list[str]:
        return [self.notice.text, *super().speech()]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.notice.draw(canvas)
