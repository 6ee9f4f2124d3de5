"""The machine with games in it: the way from screen to screen, and what all screens share."""

import os
from collections.abc import Sequence

from games.cabinet.links import read_link, write_link
from games.cabinet.lobby import Lobby
from games.cabinet.notice import Notice
from games.cabinet.own_levels import fit_level
from games.cabinet.play import Play
from games.cabinet.saves import Saves
from games.cabinet.title import Title
from games.engine.buttons import Button
from games.engine.errors import CoinlessError, quoted
from games.engine.game import Game
from games.engine.gfx.canvas import Canvas
from games.engine.host import FileOpened, Host, HostEvent, LinkOpened
from games.engine.machine import Machine
from games.engine.run import Run, Setup
from games.engine.stage import Stage

MOST_WARNINGS_SHOWN = 3


class Cabinet(Machine):
    def __init__(self, host: Host, games: Sequence[Game]) -> None:
        super().__init__(host)
        self.games = games
        self.notice = Notice()
        self.saves = Saves(host, self.notice.show)
        self._last_game = games[0]
        self._setup: Setup | None = None
        self.switch(Lobby(self, self._last_game))

    def open_lobby(self) -> None:
        self._setup = None
        self.switch(Lobby(self, self._last_game))
        self.host.set_address("")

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
        self.push(Play(self, Run(setup, seed)))

    def handle(self, event: HostEvent, stage: Stage) -> None:
        if isinstance(event, LinkOpened):
            self._follow(event.fragment)
        elif isinstance(event, FileOpened):
            self._open_file(event)
        else:
            super().handle(event, stage)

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

    def _open_file(self, file: FileOpened) -> None:
        try:
            if file.data is None:
                raise CoinlessError("it cannot be read")
            self.open_new_level(fit_level(self.games, self._setup, file.name, file.data))
        except CoinlessError as error:
            self.speaker.play("cabinet/refuse")
            self.notice.show(f"{quoted(file.name)} cannot be opened: {error}.")

    def press(self, button: Button) -> None:
        if button is Button.MUTE:
            self.speaker.muted = not self.speaker.muted
            self.notice.show("Sound off" if self.speaker.muted else "Sound on")
        elif button is Button.FULLSCREEN:
            self.host.toggle_fullscreen()
        else:
            super().press(button)

    def update(self) -> None:
        super().update()
        self.notice.update()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.notice.draw(canvas)
