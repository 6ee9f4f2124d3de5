"""The settings screen, and the way to and from other devices for the save."""

from collections.abc import Sequence
from functools import partial

from games.cabinet.inbox import Inbox
from games.cabinet.requests import OpenRebinding
from games.cabinet.services import settings as options
from games.cabinet.services.my_levels import MyLevels
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.settings import Settings
from games.cabinet.services.sharing import Sharing
from games.core.box import Box
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT, wrap
from games.engine.gfx.palette import SILVER, TEAL
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.menu import GAP, button_height, line_up_by_words
from games.ui.panel import SIDE_BY_SIDE, Panel
from games.ui.widgets import Button, Slider, Switch

SAVE_FILE, DAMAGED_SAVE_FILE = "coinless-save.json", "coinless-damaged-save.json"
SILENT_SWITCH = "No sound? Turn off the phone's silent switch."
HOME_SCREEN = "For full screen, tap Share in Safari, then Add to Home Screen."
MAY_FORGET = (
    "Safari erases scores after a week away. Export your save to keep them, or to take them to "
    "the Home Screen app."
)

Line = Sequence[Button] | str
"""A row of buttons, or a note."""


class SettingsScreen(Panel):
    name = "settings"
    heading = "Settings"
    back_label = "Done"
    widest_side_by_side = 420

    def __init__(
        self,
        context: Context,
        settings: Settings,
        saves: Saves,
        my_levels: MyLevels,
        sharing: Sharing,
        inbox: Inbox,
    ) -> None:
        self._settings = settings
        can, asking = settings.abilities, context.asking
        self._first: list[Line] = [
            [self._switch("Sound", "speaker", options.SOUND)],
            [self._slider("Music", "note", options.MUSIC)],
            [self._slider("Effects", "burst", options.EFFECTS)],
            *[SILENT_SWITCH] * can.has_silent_switch,
            [self._slider("Speed", "clock", options.SPEED)],
            [Switch("Less motion", "motion", lambda: settings.is_calm, settings.toggle_calm)],
        ]
        export = Button(
            "Export save",
            lambda: sharing.offer_file(SAVE_FILE, my_levels.added_to(saves.exported())),
            icon="export",
        )
        fill = Button("Full screen", settings.toggle_fullscreen, icon="fullscreen")
        self._second: list[Line] = [
            [self._switch("Scanlines", "screen", options.SCANLINES)],
            [self._switch("Left-handed", "hand", options.HAND)],
            *[[self._switch("Vibration", "vibrate", options.VIBRATION)]] * can.can_vibrate,
            [
                Button("Keys", asking(OpenRebinding("keys")), icon="keyboard"),
                Button("Gamepad", asking(OpenRebinding("pad")), icon="gamepad"),
                *[fill] * can.can_fill_screen,
            ],
            *[HOME_SCREEN] * can.has_home_screen,
            [export, Button("Import save", partial(inbox.ask_for, "save"), icon="import")],
            *[MAY_FORGET] * can.may_forget,
        ]
        if damaged := saves.set_aside():
            offer = partial(sharing.offer_file, DAMAGED_SAVE_FILE, damaged)
            self._second.append([Button("Export damaged save", offer, icon="warning")])
        rows = [line for line in self._first + self._second if not isinstance(line, str)]
        super().__init__(context, TEAL, rows)
        self.menu.is_list = True
        self._notes: dict[str, Box] = {}

    def _switch(self, label: str, icon: str, option: options.Option) -> Switch:
        settings = self._settings
        return Switch(
            label,
            icon,
            lambda: settings.value(option) == option.values[1],
            partial(settings.step, option),
        )

    def _slider(self, label: str, icon: str, option: options.Option) -> Slider:
        settings, steps = self._settings, option.values

        def set_step(step: int) -> None:
            settings.choose({option.name: steps[step]})

        return Slider(label, icon, steps, lambda: steps.index(settings.value(option)), set_step)

    def lay_out_body(self, stage: Stage) -> int:
        first = self.body._replace(height=button_height(stage))
        if stage.width < SIDE_BY_SIDE:
            return self._lay_out_column(self._first + self._second, first)
        left = first._replace(width=(first.width - 2 * GAP) // 2)
        right = left.moved(first.width - left.width, 0)
        return max(
            self._lay_out_column(self._first, left), self._lay_out_column(self._second, right)
        )

    def _lay_out_column(self, lines: list[Line], box: Box) -> int:
        for line in lines:
            if isinstance(line, str):
                self._notes[line] = box.moved(0, 2 - self.body.y)
                box = box.moved(0, len(wrap(line, box.width)) * LINE_HEIGHT + 4)
            else:
                line_up_by_words(line, box)
                box = box.moved(0, box.height + GAP)
        return box.y

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        for note, box in self._notes.items():
            canvas.paragraph(note, box.moved(0, body.y), SILVER)

    def speech(self) -> list[str]:
        return [self.heading, *self._notes]
