"""The levels that the player has made for one game."""

from contextlib import suppress
from functools import partial

from games.cabinet.inbox import Inbox
from games.cabinet.parts.game_panel import GamePanel
from games.cabinet.requests import Edit, OpenNewLevel, Rename
from games.cabinet.services.editing import free_name, workshop_of
from games.cabinet.services.my_levels import MadeLevel, MyLevels, new_id
from games.cabinet.services.notices import Notices
from games.cabinet.services.own_levels import with_level
from games.cabinet.setup import Setup
from games.core.errors import CoinlessError
from games.core.levels import declared_format, decode
from games.core.text import plain_lines
from games.core.workshop.drafts import Draft
from games.core.workshop.plans import draft_in
from games.core.workshop.text import draft_from, read_draft, write_draft
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT, fitted_text
from games.engine.gfx.palette import SILVER
from games.engine.host import FileOpened, Pointer
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.leftovers import DOUBLE_TAP_TICKS
from games.ui.menu import GAP, button_height, stack
from games.ui.widget_art import PADDING
from games.ui.widgets import Button

NO_LEVELS = "Make a level, and send it to a friend as a link."


class WorkshopScreen(GamePanel):
    name = "workshop"
    heading = "Workshop"
    widest = 320

    def __init__(
        self, context: Context, my_levels: MyLevels, notices: Notices, inbox: Inbox, setup: Setup
    ) -> None:
        self._setup = setup
        self._my_levels = my_levels
        self._notices = notices
        self._blueprint = workshop_of(setup.game).blueprint
        self._changed_at = -DOUBLE_TAP_TICKS - 1
        self._deleted: list[MadeLevel] = []
        self._levels: list[MadeLevel] = []
        self._lines: list[list[Button]] = []
        self._top = [
            Button("New level", context.asking(OpenNewLevel(setup)), icon="brush", style="primary"),
            Button("Open a file", partial(inbox.ask_for, "level"), icon="folder"),
        ]
        self._undoer = Button("Undo delete", self._undo, "move", "undo")
        super().__init__(context, setup.game, [self._top])

    def on_show(self) -> None:
        super().on_show()
        self._list(self._top[0], has_changed=False)

    def _list(self, focus: Button, has_changed: bool = True) -> None:
        self._levels = self._my_levels.of(self._setup.game.name)
        if has_changed:
            self._changed_at = self.tick
        self._lines = [self._line(level) for level in self._levels]
        self.message = "" if self._levels else NO_LEVELS
        self.rows = [self._top, *[[self._undoer]] * bool(self._deleted), *self._lines]
        self.set_menu([[self.back_button], *self.rows], focus)

    def on_pointer(self, pointer: Pointer) -> None:
        """The second half of a double tap would land on whichever level has moved under it."""
        if pointer.phase != "down" or self.tick > self._changed_at + DOUBLE_TAP_TICKS:
            super().on_pointer(pointer)

    def _line(self, level: MadeLevel) -> list[Button]:
        asking, game, name = self.context.asking, self._setup.game, level.name
        return [
            Button(f"Edit: {name}", asking(Edit(game, level.id))),
            Button(f"Name: {name}", asking(Rename(game, level.id)), icon="letters", style="icon"),
            Button(f"Copy: {name}", partial(self._copy, level), "move", "copy", "icon"),
            Button(f"Delete: {name}", partial(self._delete, level), "back", "bin", "icon"),
        ]

    def _add(self, draft: Draft) -> None:
        draft = draft._replace(name=free_name(draft.name, (each.name for each in self._levels)))
        text = write_draft(self._blueprint, draft)
        self._my_levels.put(MadeLevel(new_id(), self._setup.game.name, draft.name, text))
        self._notices.show(f"Added {draft.name}.")
        self._list(self._top[0])

    def _copy(self, level: MadeLevel) -> None:
        try:
            self._add(draft_from(self._blueprint, level.text))
        except CoinlessError as error:
            self._notices.alert(f"That level cannot be copied: {error}.")

    def _delete(self, level: MadeLevel) -> None:
        self._deleted.append(self._my_levels.find(level.id) or level)
        self._my_levels.delete(level)
        self._list(self._undoer)

    def _undo(self) -> None:
        self._my_levels.put(self._deleted.pop())
        self._list(self._undoer if self._deleted else self._top[0])

    def on_file(self, file: FileOpened) -> bool:
        """A level that the editor takes joins the list, even if it cannot be played yet."""
        with suppress(CoinlessError):
            lines = plain_lines(decode(file.data or b""))
            if declared_format(lines):
                draft, warnings = read_draft(self._blueprint, lines)
            else:
                level = with_level(self._setup, file.name, file.data or b"").level
                if not (level and (found := draft_in(self._blueprint, level))):
                    return False
                draft, warnings = found, list(level.warnings)
            self._add(draft)
            self._notices.show(" ".join([self._notices.remark, *warnings[:1]]))
            return True
        return False

    def lay_out_body(self, stage: Stage) -> int:
        first = self.body.moved(0, self.body_height())._replace(height=button_height(stage))
        foot = stack(self.rows[: len(self.rows) - len(self._lines)], first)
        self._list_y = foot - self.body.y + GAP
        if not self._lines:
            return foot
        foot = stack(self._lines, first._replace(y=foot + LINE_HEIGHT + GAP))
        for level, (opener, *_) in zip(self._levels, self._lines, strict=True):
            opener.text = fitted_text(level.name, opener.box.width - PADDING)
        return foot

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        if self._lines:
            canvas.text("My levels", self.body.x + 2, self.body.y + self._list_y, SILVER)
