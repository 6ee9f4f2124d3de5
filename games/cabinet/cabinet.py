"""The machine with games in it: the way from screen to screen, and what all screens share."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Concatenate, ParamSpec

from games.cabinet import options
from games.cabinet.links import read_link, write_link
from games.cabinet.lobby import Lobby
from games.cabinet.notice import Notice
from games.cabinet.own_levels import fit_level
from games.cabinet.play import Play
from games.cabinet.saves.document import UnreadableSaveError
from games.cabinet.saves.keeper import Saves
from games.cabinet.title import Title
from games.engine.bindings import Bindings
from games.engine.buttons import Button
from games.engine.errors import CoinlessError, StorageError, quoted
from games.engine.game import Game
from games.engine.gfx.canvas import Canvas
from games.engine.handling import Hint
from games.engine.host import FileOpened, Focus, Host, HostEvent, LinkOpened
from games.engine.machine import Machine
from games.engine.run import DEFAULT_MODE, Run, Setup
from games.engine.scene import Scene
from games.engine.stage import Stage

P = ParamSpec("P")

MOST_WARNINGS_SHOWN = 3


class Cabinet(Machine):
    def __init__(self, host: Host, games: Sequence[Game]) -> None:
        super().__init__(host)
        self.games = games
        self.notice = Notice()
        self.saves = Saves(host, self.notice.show)
        self._last_game = games[0]
        self._setup: Setup | None = None
        self._apply_choices()
        self.switch(Lobby(self, self._last_game))

    def choose(self, choices: Mapping[str, str]) -> None:
        self.saves.choose(choices)
        self._apply_choices()

    def _apply_choices(self) -> None:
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
        return self.host.habits().wants_less_motion if motion == "system" else motion == "less"

    def hint(self, hint: Hint) -> str:
        return hint.named(self.device, self.bindings)

    def open(
        self, screen: Callable[Concatenate["Cabinet", P], Scene], *args: P.args, **named: P.kwargs
    ) -> None:
        """Put a screen over this one."""
        self.push(screen(self, *args, **named))

    def open_lobby(self) -> None:
        self._setup = None
        self.switch(Lobby(self, self._last_game))
        self.host.set_address("")

    def setup_of(self, game: Game) -> Setup:
        """In the mode that the player chose last."""
        mode_name = self.saves.choices.get(f"mode/{game.name}", DEFAULT_MODE)
        return Setup(game, mode_name if mode_name in game.load().modes else DEFAULT_MODE)

    def open_game(self, game: Game) -> None:
        self.open_title(self.setup_of(game))

    def choose_mode(self, setup: Setup) -> None:
        self.choose({f"mode/{setup.game.name}": setup.mode_name})
        self.open_title(setup)

    def open_title(self, setup: Setup) -> None:
        self._setup, self._last_game = setup, setup.game
        self.switch(Title(self, setup))
        self.host.set_address(write_link(setup))

    def open_new_level(self, setup: Setup) -> None:
        """Open a title screen, and pass on what the loader has to say of the level."""
        self.open_title(setup)
        if setup.level:
            self.notice.show("\n".join(setup.level.plan.warnings[:MOST_WARNINGS_SHOWN]))

    def start(self, setup: Setup) -> None:
        seed = int.from_bytes(os.urandom(4)) if setup.seed is None else setup.seed
        self.clear()  # First, so that the run that is left counts towards the new one's best.
        self.push(Play(self, Run(setup, seed, options.SPEED.percent(self.saves.choices))))

    def handle(self, event: HostEvent, stage: Stage) -> None:
        if isinstance(event, LinkOpened):
            self._follow(event.fragment)
        elif isinstance(event, FileOpened):
            self._open_file(event)
        else:
            super().handle(event, stage)
        if isinstance(event, Focus) and event.gained:
            self.saves.refresh()  # The player may have been in another window of the arcade.
            self._apply_choices()

    def _follow(self, fragment: str) -> None:
        try:
            setup = read_link(self.games, fragment)
        except CoinlessError as error:
            self.notice.show(f"That link cannot be opened: {error}.")
            setup = None
        if setup:
            self.open_title(setup)
        else:
            self.open_lobby()

    def ask_for_file(self) -> None:
        if not self.host.pick_file():
            self.notice.show("Drop the file on this window.")

    def offer_file(self, name: str, text: str) -> None:
        try:
            self.notice.show(self.host.offer_file(name, text))
        except StorageError as error:
            self.notice.show(f"The file cannot be saved: {error}.")

    def _import_save(self, text: str) -> None:
        try:
            self.saves.take_in(text)
        except UnreadableSaveError as fault:
            raise CoinlessError(f"the save {fault}") from fault
        self._apply_choices()
        self.notice.show("Its scores and settings have joined yours.")

    def _open_file(self, file: FileOpened) -> None:
        try:
            if file.data is None:
                raise CoinlessError("it cannot be read")
            text = file.data.decode("utf-8", "replace").lstrip("\ufeff \r\n")
            if text.startswith("{"):
                self._import_save(text)
            else:
                self.open_new_level(fit_level(self.games, self._setup, file.name, file.data))
        except CoinlessError as error:
            self.speaker.play("cabinet/refuse")
            self.notice.show(f"{quoted(file.name)} cannot be opened: {error}.")

    def press(self, button: Button) -> None:
        if button is Button.MUTE:
            self.choose(options.SOUND.stepped(self.saves.choices))
            self.notice.show("Sound off" if self.speaker.muted else "Sound on")
        elif button is Button.FULLSCREEN:
            self.host.toggle_fullscreen()
        else:
            super().press(button)

    def update(self) -> None:
        super().update()
        self.notice.update()

    def speech(self) -> list[str]:
        return [self.notice.text, *super().speech()]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.notice.draw(canvas)
