"""The level editor."""

from collections.abc import Callable
from functools import partial

from games.cabinet.parts.editor.drawer import Drawer
from games.cabinet.parts.editor.hand import Hand
from games.cabinet.parts.editor.layout import editor_size, lay_out_editor
from games.cabinet.parts.editor.pilot import PilotsTry
from games.cabinet.parts.tiles import Tile, ToggleTile
from games.cabinet.requests import OpenLevel, Play
from games.cabinet.services.editing import Editing
from games.cabinet.services.links import write_editing, write_link
from games.cabinet.services.settings import Settings
from games.cabinet.setup import Setup
from games.core.clock import seconds
from games.core.run import Status
from games.engine.actions import WAYS, Action
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT, wrap
from games.engine.gfx.palette import GREEN, INK, RED, SILVER, WHITE, YELLOW, Colour
from games.engine.host import Key, Pointer
from games.engine.screen import Context
from games.engine.stage import Size, Stage, Viewport
from games.ui.menu_screen import MenuScreen
from games.ui.widgets import Button

REMARK_TICKS = seconds(4)
REPEAT_AFTER_TICKS, REPEAT_TICKS = 16, 4
BLINK_TICKS = 30
KEYS_HINT = "Space paints, Q and E change the piece, Z undoes, and Esc goes to the tools."
PAD_HINT = "A paints, LB and RB change the piece, Y undoes, and B goes to the tools."


class EditorScreen(MenuScreen):
    name = "editor"
    is_place = True

    def __init__(self, context: Context, settings: Settings, editing: Editing) -> None:
        self.editing = editing
        self.setup = Setup(editing.game, editing.workshop.mode_name)
        self.accent = editing.game.accent
        self._settings = settings
        self._title_link = self.address = write_link(self.setup)
        self._hand = hand = Hand(editing, context.speaker, self._refuse)
        self.board = hand.board
        super().__init__(context, [[self.board]])
        self._drawer = Drawer(editing, hand, self._pick, self._refuse, self.rearrange)
        self._first_size = self.board.preview.size
        self._pilot: PilotsTry | None = None
        self._remark: tuple[str, Colour, int] = ("", WHITE, 0)
        self._remarked_on = self._tried = editing.draft
        self._is_by_keys = False
        self._held_ticks = 0
        self._bar = [
            Button("Back", self.back, "back", "back", "icon"),
            Button("Undo", editing.undo, "move", "undo", "icon"),
            Button("Redo", editing.redo, "move", "redo", "icon"),
            Button("Share", context.asking(OpenLevel(editing)), icon="share"),
            Button("Play", self._play, "start", "play", "primary"),
        ]
        self._flipper = Tile("", self._drawer.flip, "move")
        self._tools: list[Button] = [
            self._flipper,
            self._toggle("Fill", "bucket", "is_filling"),
            self._toggle("Mirror", "mirror", "is_mirrored"),
            Tile("Zoom", self._zoom, "move", "zoom"),
            self._toggle("Move", "move", "is_moving"),
            ToggleTile("Autopilot", "robot", lambda: self._pilot is not None, self._flip_pilot),
        ]

    def _toggle(self, label: str, icon: str, flag: str) -> ToggleTile:
        is_on: Callable[[], bool] = partial(getattr, self._hand, flag)

        def flip() -> None:
            setattr(self._hand, flag, not is_on())
            if self._hand.is_moving and not self.board.zoom:
                self._zoom()

        return ToggleTile(label, icon, is_on, flip)

    def _zoom(self) -> None:
        self.board.step_zoom(self._stage.finger)
        if not self.board.zoom:  # There is nowhere to move to.
            self._hand.is_moving = False

    def _say(self, words: str, colour: Colour = WHITE) -> None:
        """The remark passes, or gives way to what the next change brings."""
        self._remark, self._remarked_on = (
            (words, colour, self.tick + REMARK_TICKS),
            self.editing.draft,
        )

    def _refuse(self, words: str) -> None:
        self.context.speaker.play("cabinet/refuse")
        self._say(words, YELLOW.base)

    def _pick(self, mark: str) -> None:
        self._hand.mark, self._hand.is_moving, self.menu.focus = mark, False, self.board
        self._say(self.editing.blueprint.pieces.get(mark, "Erase"))

    def _pick_next(self, step: int) -> None:
        marks = list(self._drawer.pieces)
        self._pick(marks[(marks.index(self._hand.mark) + step) % len(marks)])

    def _is_ready(self) -> bool:
        """If it is not, the maker is shown why."""
        if not self.editing.is_playable:
            fault = self.editing.faults[0]
            self._refuse(f"It cannot be played yet: {fault.words}.")
            self.board.point_at((*fault.cells, self.board.cursor)[0])
        return self.editing.is_playable

    def _play(self) -> None:
        self._pilot = None
        if self._is_ready():
            self.editing.keep()
            self.context.ask(Play(self.editing.setup()._replace(is_trial=True)))

    def _flip_pilot(self) -> None:
        if self._pilot or not self._is_ready():
            self._pilot = None
        else:
            self._pilot = PilotsTry(self.editing.setup(), self.context.speaker, self._settings)
            self._tried = self.editing.draft

    def _words(self) -> tuple[str, Colour]:
        editing, (remark, colour, until) = self.editing, self._remark
        if self._pilot:
            return self._pilot.words, WHITE
        if self.tick < until and editing.draft is self._remarked_on:
            return remark, colour
        if self._hand.only_points and not editing.faults:
            return f"Lane {self.board.cursor.row + 1}. Choose another on the field.", SILVER
        if not editing.can_undo and editing.is_blank:
            return editing.workshop.hint, SILVER
        if editing.faults:
            words, _, is_fatal = editing.faults[0]
            return f"{words[0].upper()}{words[1:]}.", RED.base if is_fatal else YELLOW.base
        if best := editing.clearing:
            return f"You cleared it with {best.score:,}. Share it!", GREEN.light
        if not editing.can_undo:
            return "Change what you like, and press Play.", SILVER
        return "Saved. Win it to set a score to beat.", SILVER

    def size(self, viewport: Viewport) -> Size:
        return editor_size(viewport, self._first_size)

    def lay_out(self, stage: Stage) -> int:
        shows_dials, focus = self._drawer.shows_dials, self.menu.focus
        flipper = self._flipper
        flipper.label, flipper.icon = ("Paint", "brush") if shows_dials else ("Set up", "sliders")
        self._hand.only_points = shows_dials and self.editing.workshop.has_lanes
        size = self.board.preview.size
        self._layout = layout = lay_out_editor(stage, size, self._bar, self._tools, self._drawer)
        if layout.board != self.board.box:
            self.board.place(layout.board)
            self._hand.let_go()  # Another cell is now under the finger.
        self.menu.set_rows([self._bar, [self.board], *layout.rows])
        self.menu.focus = focus if focus in self.menu.buttons else flipper
        return stage.height

    def on_key(self, key: Key) -> bool:
        shortcuts: dict[tuple[str, str], Callable[[], None]] = {
            ("z", "PadY"): self.editing.undo,
            ("y", "PadX"): self.editing.redo,
            ("q", "PadLB"): partial(self._pick_next, -1),
            ("e", "PadRB"): partial(self._pick_next, 1),
            ("t", "PadStart"): self._play,
        }
        acts = [act for keys, act in shortcuts.items() if {key.text.lower(), key.code} & {*keys}]
        for act in acts:
            act()
        return bool(acts)

    def on_action(self, action: Action) -> None:
        way, is_on_board = WAYS.get(action), self.menu.focus is self.board
        self._held_ticks = 0
        if action is Action.PAUSE and self._pilot:
            self._pilot = None
        elif is_on_board and action is Action.PAUSE and self._is_by_keys:
            self.menu.focus = self._flipper
        elif is_on_board and way:
            self._take_up_keys()
            if not self._hand.step(way, self._is_drawing):
                self.menu.focus = self._bar[-1] if way.dy < 0 else self._flipper
        else:
            super().on_action(action)
            if is_on_board and action in (Action.ACT, Action.CONFIRM):
                self._take_up_keys()

    def _take_up_keys(self) -> None:
        if not self._is_by_keys:
            self._say(PAD_HINT if self.context.input.device == "pad" else KEYS_HINT, SILVER)
        self._is_by_keys = True

    @property
    def _is_drawing(self) -> bool:
        return not {Action.ACT, Action.CONFIRM}.isdisjoint(self.context.input.held.values())

    def on_pointer(self, pointer: Pointer) -> None:
        is_landing = pointer.phase == "down" and self.board.box.contains(pointer.x, pointer.y)
        if is_landing and self._pilot:
            self._pilot = None
        elif is_landing or self._hand.is_down:
            self.menu.focus, self._is_by_keys = self.board, False
            self._hand.on_pointer(pointer)
        else:
            self.menu.on_pointer(pointer)

    def on_wheel(self, pixels: int) -> None:
        self.board.pan(0, -pixels)

    def on_blur(self) -> None:
        super().on_blur()
        self._hand.let_go()
        self.editing.keep()

    def on_leave(self) -> None:
        self.editing.keep()

    def update(self) -> None:
        super().update()
        self._repeat_held_way()
        if self._pilot:
            self._pilot.update()
            if self._pilot.is_over:
                self._say(self._pilot.words)
            if self._pilot.is_over or self.editing.draft is not self._tried:
                self._pilot = None
        self.board.age += 1
        if not (self._hand.is_down or self.menu.pressed):
            self.editing.keep()
        self.address = write_editing(self._title_link, self.editing.id)

    def _repeat_held_way(self) -> None:
        self._held_ticks += 1
        ways = [WAYS[action] for action in self.context.input.held.values() if action in WAYS]
        is_due = self._held_ticks >= REPEAT_AFTER_TICKS and self._held_ticks % REPEAT_TICKS == 0
        if ways and is_due and self.menu.focus is self.board:
            self._hand.step(ways[-1], self._is_drawing)

    def draw_backdrop(self, canvas: Canvas) -> None:
        super().draw_backdrop(canvas)
        canvas.fill(INK, self.board.box)

    def draw_content(self, canvas: Canvas) -> None:
        board, editing = self.board, self.editing
        board.show(editing.draft)
        self._drawer.update()
        self._bar[1].is_idle, self._bar[2].is_idle = not editing.can_undo, not editing.can_redo
        if self._pilot:
            self._pilot.draw(canvas, board.box)
        else:
            is_blinking = self.tick // BLINK_TICKS % 2 == 0 or self._settings.is_calm
            board.draw_level(canvas, editing.faults, is_blinking)
            if self._hand.only_points or (self._is_by_keys and self.menu.focus is board):
                board.draw_cursor(canvas, self._hand.only_points)
        (words, colour), box = self._words(), self._layout.words
        is_short = len(wrap(words, box.width)) == 1
        canvas.paragraph(words, box.moved(0, is_short * LINE_HEIGHT // 2), colour)

    def speech(self) -> list[str]:
        return [f"Workshop: {self.editing.draft.name}", self._words()[0]]

    def status(self) -> Status:
        return self.setup.status()
