"""Where the player chooses what a new level starts from."""

import os

from games.cabinet.requests import Edit
from games.cabinet.services.editing import workshop_of
from games.core.box import Box
from games.core.rng import Rng
from games.core.workshop.drafts import Draft
from games.core.workshop.text import built_in
from games.engine.game import Game
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import INK
from games.engine.host import Pointer
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.decor import fitted
from games.ui.dials import Picker
from games.ui.menu import GAP, button_height, column, stack
from games.ui.panel import Panel
from games.ui.widgets import Button

BLANK_NAME = "My level"
HARDEST_SURPRISE = 5


class NewLevelScreen(Panel):
    name = "new-level"
    heading = "New level"

    def __init__(self, context: Context, game: Game) -> None:
        self._workshop = workshop_of(game)
        blueprint = self._workshop.blueprint
        designed = (built_in(blueprint, index) for index in range(len(blueprint.files)))
        self._drafts = [blueprint.blank()._replace(name=BLANK_NAME), *designed]
        self._names = ["Blank", *(draft.name for draft in self._drafts[1:])]
        self._choose(0)
        picker = Picker("Start from", "", self._names, lambda: self._step, self._choose)
        self._edit = edit = Button(
            "Edit", lambda: context.ask(Edit(game, self._draft)), icon="brush", style="primary"
        )
        surprise = [Button("Surprise me", self._surprise, "move", "dice")]
        rows = column(picker, *surprise * bool(self._workshop.generator), edit)
        super().__init__(context, game.accent, rows)
        self._room = Box(0, 0, 0, 0)
        self._is_picture_pressed = False

    def _choose(self, step: int) -> None:
        self._step = step
        self._show(self._drafts[step])

    def _surprise(self) -> None:
        """The level takes a place at the picker's end, until the next surprise."""
        assert self._workshop.generator
        rng = Rng(int.from_bytes(os.urandom(4)))
        draft = self._workshop.generator(rng, rng.between(1, HARDEST_SURPRISE))
        place = len(self._workshop.blueprint.files) + 1
        self._drafts[place:], self._names[place:] = [draft], [draft.name]
        self._choose(place)

    def _show(self, draft: Draft) -> None:
        self._draft, self._preview, self.tick = draft, self._workshop.preview(draft), 0

    def on_pointer(self, pointer: Pointer) -> None:
        """The picture looks as if it could be painted, so a tap on it opens the editor."""
        picture = self._room.moved(self.body.x, self.body.y - self.scroll)
        is_inside = picture.contains(pointer.x, pointer.y)
        super().on_pointer(pointer)
        if pointer.phase == "up" and is_inside and self._is_picture_pressed:
            self._edit.press()
        if pointer.phase != "move":
            self._is_picture_pressed = is_inside and pointer.phase == "down"

    def lay_out(self, stage: Stage) -> int:
        self.widest = 480 if stage.width > stage.height else 360
        return super().lay_out(stage)

    def lay_out_body(self, stage: Stage) -> int:
        """The picture is above the buttons, or beside them on a wide stage."""
        body, side = self.body, button_height(stage)
        first, spare = body._replace(height=side), stage.height - body.y - 20
        if stage.width > stage.height:
            self._room = Box(0, 0, body.width - 240, min(spare, 240))
            height = len(self.rows) * (side + GAP)
            top = body.y + max(self._room.height - height, 0) // 2
            stack(self.rows, Box(body.right - 234, top, 234, side))
            return body.y + max(self._room.height + GAP, height)
        self._room = Box(0, 0, body.width, min(spare - len(self.rows) * (side + GAP), 290))
        return stack(self.rows, first.moved(0, self._room.height + 2 * GAP))

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        room, preview = self._room.moved(body.x, body.y), self._preview
        canvas.fill(INK, room)
        target = fitted(preview.size, room)
        canvas.stretch(preview.size, target, lambda inner: preview.draw(inner, self.tick))
