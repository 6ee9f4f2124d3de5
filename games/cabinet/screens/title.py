"""A game's title screen."""

from functools import partial

from games.cabinet.inbox import Inbox
from games.cabinet.parts.continue_button import ContinueButton
from games.cabinet.parts.tiles import Tile
from games.cabinet.parts.title_captions import CLEARED, card_lines
from games.cabinet.parts.title_layout import TitleButtons, lay_out_title
from games.cabinet.requests import (
    OpenCustomize,
    OpenInstructions,
    OpenMedals,
    OpenMore,
    OpenRecords,
    OpenWarnings,
    OpenWorkshop,
    Play,
    Remix,
)
from games.cabinet.services.kept_levels import address_of
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.settings import Settings
from games.cabinet.services.sharing import Sharing
from games.cabinet.services.waiting_runs import WaitingRuns
from games.cabinet.setup import Setup
from games.core.box import Box
from games.core.run import Status
from games.core.workshop.plans import draft_in
from games.engine.actions import Action
from games.engine.game import POSTER_SIZE
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT, fitted_text
from games.engine.gfx.palette import GREEN, INK, SILVER, WHITE, YELLOW
from games.engine.screen import Context
from games.engine.stage import Stage
from games.engine.workshop import Preview
from games.ui.decor import draw_bezel, fitted
from games.ui.menu_screen import MenuScreen
from games.ui.widgets import Button, Tab


def _preview_of(setup: Setup) -> Preview | None:
    """The picture of the setup's own level, if it has one that the Workshop can show."""
    workshop = setup.game.load().workshop
    if workshop and setup.level and (draft := draft_in(workshop.blueprint, setup.level)):
        return workshop.preview(draft)
    return None


class TitleScreen(MenuScreen):
    name = "title"
    is_place = True

    def __init__(
        self,
        context: Context,
        saves: Saves,
        settings: Settings,
        waiting_runs: WaitingRuns,
        sharing: Sharing,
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
        self._sharing = sharing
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
        self._preview = _preview_of(setup)
        self._waiting = self._waiting_runs.of(setup)
        start = asking(Play(setup))
        ways_in = [Button("Start game", start, "start", "play", "primary")]
        if self._waiting:
            resume = ContinueButton(self.context, self._waiting, names_game=False)
            ways_in = [resume, Button("Start game", start, "start", "restart")]
        chief = []
        if setup.mode.pages:
            chief.append(Tile("Instructions", asking(OpenInstructions(setup)), icon="book"))
        if setup.game.load().wardrobe:
            chief.append(Tile("Customize", asking(OpenCustomize(setup)), icon="brush"))
        if (levels := setup.mode.rules.levels) and levels.takes_plain_files:
            chief.append(Tile("Load level", partial(self._inbox.ask_for, "level"), icon="folder"))
        chief.append(Tile("Exit", self.back, "back", "exit"))
        extras = [
            *[Tile("Medals", asking(OpenMedals(setup)), icon="medal")] * bool(setup.game.medals),
            Tile("Records", asking(OpenRecords(setup)), icon="trophy"),
            Tile("More", asking(OpenMore(setup)), icon="more"),
        ]
        if setup.game.load().workshop:
            extras.insert(0, Tile("Workshop", asking(OpenWorkshop(setup)), icon="pen"))
        card = self._card_buttons()
        self._buttons = TitleButtons(card, list(self._tabs.values()), ways_in, chief, extras)
        self.set_menu([row for row in self._buttons if row], ways_in[0])
        self.menu.is_list = True

    def _card_buttons(self) -> list[Button]:
        setup, asking = self.setup, self.context.asking
        level = setup.level
        if not level:
            return [Button("Put away", self._put_away, "back", "close")] * (setup is self._special)
        card = []
        if self._preview:
            card.append(Button("Remix", asking(Remix(setup)), icon="pen"))
        card.append(Button("Share level", partial(self._sharing.send_level, setup), icon="share"))
        if level.warnings:
            card.append(
                Button("Warnings", asking(OpenWarnings(setup)), icon="warning", style="icon")
            )
        return [*card, Button("Put away", self._put_away, "back", "close", "icon")]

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

    def tune(self) -> str | None:
        return self.setup.game.tune

    def status(self) -> Status:
        return self.setup.status()

    def lay_out(self, stage: Stage) -> int:
        logo = self.setup.game.load().logo()
        self._layout = lay_out_title(stage, self._buttons, logo.height, len(self._captions()))
        return self._layout.height

    def speech(self) -> list[str]:
        setup = self.setup
        return [setup.game.title, f"{setup.mode_name.title()}: {self._summary}", *self._captions()]

    @property
    def _summary(self) -> str:
        """A mode's own summary tells of the built-in levels."""
        return "Plays this level" if self.setup.level else self.setup.mode.summary

    def _captions(self) -> list[str]:
        best = self._saves.record(self.setup).score
        return card_lines(self.setup) or [f"★ Best {best:,}" if best else self.setup.game.tagline]

    def draw_content(self, canvas: Canvas) -> None:
        content, layout, accent = self.setup.game.load(), self._layout, self.accent
        canvas.centre(content.logo(), *layout.logo.centre)
        draw_bezel(canvas, layout.poster, accent)
        self._draw_poster(canvas, layout.poster)
        self._draw_captions(canvas, layout.caption)
        summary = layout.summary
        canvas.text(self._summary, summary.centre[0], summary.y, accent.light, "centre")

    def _draw_poster(self, canvas: Canvas, box: Box) -> None:
        if preview := self._preview:
            canvas.fill(INK, box)
            target = fitted(preview.size, box)
            canvas.stretch(preview.size, target, lambda inner: preview.draw(inner, self.tick))
            return
        whole = Box(0, (box.height - POSTER_SIZE[1]) // 2, *POSTER_SIZE)
        with canvas.window(box), canvas.window(whole):
            self.setup.game.load().poster(canvas, self.tick)

    def _draw_captions(self, canvas: Canvas, box: Box) -> None:
        y = box.y + 2
        if self._buttons.card:
            card, y = box._replace(height=box.height - 2), y + 3
            canvas.rounded(YELLOW.dark, card)
            canvas.rounded(INK, card.grown(-1))
        colours = {self.setup.game.tagline: SILVER, CLEARED: GREEN.light}
        for number, caption in enumerate(self._captions()):
            colour = WHITE if self.setup.level and not number else colours.get(caption, YELLOW.base)
            caption = fitted_text(caption, box.width - 6)
            canvas.text(caption, box.centre[0], y + number * LINE_HEIGHT, colour, "centre")
