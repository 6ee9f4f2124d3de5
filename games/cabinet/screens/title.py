"""A game's title screen."""

from functools import partial

from games.cabinet.inbox import Inbox
from games.cabinet.parts.continue_button import ContinueButton
from games.cabinet.parts.tiles import Tile
from games.cabinet.parts.title_layout import TitleButtons, lay_out_title
from games.cabinet.requests import (
    OpenCustomize,
    OpenDaily,
    OpenInstructions,
    OpenMore,
    OpenRecords,
    OpenWarnings,
    Play,
)
from games.cabinet.services.kept_levels import address_of
from games.cabinet.services.rivalry import challenge_of, goal, marks
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.settings import Settings
from games.cabinet.services.waiting_runs import WaitingRuns
from games.cabinet.setup import Challenger, Setup
from games.core.box import Box
from games.core.errors import shortened
from games.core.run import Status
from games.engine.actions import Action
from games.engine.game import POSTER_SIZE
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import text_width
from games.engine.gfx.palette import INK, SILVER, YELLOW
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.decor import draw_bezel, wallpaper
from games.ui.menu_screen import MenuScreen
from games.ui.widgets import Button, Tab


class TitleScreen(MenuScreen):
    name = "title"
    is_place = True

    def __init__(
        self,
        context: Context,
        saves: Saves,
        settings: Settings,
        waiting_runs: WaitingRuns,
        inbox: Inbox,
        setup: Setup,
    ) -> None:
        self.setup = setup
        self.accent = setup.game.accent
        self._special = setup if setup.level or setup.to_beat is not None else None
        """The challenge or own level that the title was opened with, until it is put away."""
        self._saves = saves
        self._settings = settings
        self._waiting_runs = waiting_runs
        self._inbox = inbox
        self._tabs = {
            name: Tab(name.title(), partial(self._switch_to, name), "move")
            for name in setup.game.mode_names
        }
        super().__init__(context, [list(self._tabs.values())])
        self._build_menu()

    def _build_menu(self) -> None:
        setup, asking = self.setup, self.context.asking
        self.address = address_of(self._special or setup)
        for name, tab in self._tabs.items():
            tab.is_on = name == setup.mode_name
        self._waiting = self._waiting_runs.of(setup)
        start = asking(Play(setup))
        ways_in = [Button("Start game", start, "start", "play", "primary")]
        if self._waiting:
            resume = ContinueButton(self.context, self._waiting, names_game=False)
            ways_in = [resume, Button("Start game", start, "start", "restart")]
        card = []
        if setup.level and setup.level.warnings:
            card.append(Button("Warnings", asking(OpenWarnings(setup)), icon="warning"))
        if setup is self._special:
            card.append(Button("Put away", self._put_away, "back", "close"))
        chief = [Tile("Instructions", asking(OpenInstructions(setup)), icon="book")]
        if setup.game.load().wardrobe:
            chief.append(Tile("Customize", asking(OpenCustomize(setup)), icon="brush"))
        if setup.mode.rules.levels:
            chief.append(Tile("Load level", partial(self._inbox.ask_for, "level"), icon="folder"))
        chief.append(Tile("Exit", self.back, "back", "exit"))
        extras = [
            Tile("Daily", asking(OpenDaily(setup)), icon="calendar"),
            Tile("Records", asking(OpenRecords(setup)), icon="trophy"),
            Tile("More", asking(OpenMore(setup)), icon="more"),
        ]
        self._buttons = TitleButtons(card, list(self._tabs.values()), ways_in, chief, extras)
        self.set_menu([row for row in self._buttons if row], ways_in[0])
        self.menu.is_list = True

    def _put_away(self) -> None:
        self.setup, self._special = Setup(self.setup.game, self.setup.mode_name), None
        self._build_menu()

    def _switch_to(self, mode_name: str) -> None:
        special = self._special
        if special and special.mode_name == mode_name:
            self.setup = special
        else:
            self.setup = Setup(self.setup.game, mode_name, self.setup.seed)
        self._settings.remember_mode(self.setup)
        self._build_menu()

    def on_show(self) -> None:
        super().on_show()
        self._offer_waiting_run()

    def _offer_waiting_run(self) -> None:
        if self._waiting_runs.of(self.setup) != self._waiting:
            self._build_menu()

    def update(self) -> None:
        super().update()
        self._offer_waiting_run()

    def on_action(self, action: Action) -> None:
        """Left and right switch the mode from Start game, unless Continue is there to move to."""
        step = {Action.LEFT: -1, Action.RIGHT: 1}.get(action)
        if step and [self.menu.focus] == self._buttons.ways_in:
            names = list(self._tabs)
            self.context.speaker.play("cabinet/move")
            self._switch_to(names[(names.index(self.setup.mode_name) + step) % len(names)])
        else:
            super().on_action(action)

    def tune(self) -> str:
        return self.setup.game.name

    def status(self) -> Status:
        return self.setup.status()

    def lay_out(self, stage: Stage) -> int:
        self._layout = lay_out_title(stage, self._buttons, self.setup.game.load().logo().height)
        return self._layout.height

    def speech(self) -> list[str]:
        setup = self.setup
        mode = f"{setup.mode_name.title()}: {setup.mode.summary}"
        return [setup.game.title, mode, self._caption()]

    def _caption(self) -> str:
        if target := challenge_of(self.setup):
            run = self.setup.challenger or Challenger(0)
            made = marks(run.speed, run.is_practice)
            words = goal(self.setup.mode.rules, target) + f",{made}" * bool(made)
            return f"{target.by or 'Challenge'}: {words}"
        if self.setup.level:
            return f"Your level: {shortened(self.setup.level.name)}"
        best = self._saves.record(self.setup).score
        return f"★ Best {best}" if best else self.setup.game.tagline

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.draw(wallpaper(canvas.width, canvas.height, self.accent), 0, 0)

    def draw_content(self, canvas: Canvas) -> None:
        content, layout, accent = self.setup.game.load(), self._layout, self.accent
        canvas.centre(content.logo(), *layout.logo.centre)
        draw_bezel(canvas, layout.poster, accent)
        whole = Box(0, (layout.poster.height - POSTER_SIZE[1]) // 2, *POSTER_SIZE)
        with canvas.window(layout.poster), canvas.window(whole):
            content.poster(canvas, self.tick)
        self._draw_caption(canvas, layout.caption)
        summary = layout.summary
        canvas.text(self.setup.mode.summary, summary.centre[0], summary.y, accent.light, "centre")

    def _draw_caption(self, canvas: Canvas, box: Box) -> None:
        caption, y = self._caption(), box.y + 2
        colour = SILVER if caption == self.setup.game.tagline else YELLOW.base
        if self._buttons.card:
            card, y = box._replace(height=box.height - 2), y + 3
            canvas.rounded(YELLOW.dark, card)
            canvas.rounded(INK, card.grown(-1))
        while text_width(caption) > box.width - 6:
            caption = caption[:-4] + "..."
        canvas.text(caption, box.centre[0], y, colour, "centre")
