"""The other ways to send a run: a picture, a clip, a file or a challenge."""

from functools import partial

from games.cabinet.parts.result_card import CARD_SIZE, result_card
from games.cabinet.requests import OpenClip
from games.cabinet.services.sharing import Sendable, Sharing
from games.core.box import Box
from games.core.run import LONGEST_RUN_TICKS
from games.engine.gfx.canvas import Canvas
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.menu import GAP, button_height, column, dealt, stack
from games.ui.panel import SIDE_BY_SIDE, Panel
from games.ui.widgets import Button


class ShareScreen(Panel):
    name = "share"
    heading = "Share"
    widest_side_by_side = 400

    def __init__(self, context: Context, sharing: Sharing, run: Sendable) -> None:
        self._run = run
        self._card = result_card(run)
        self._card_x = 0
        send_card = partial(sharing.offer_picture, f"{run.file_stem}.png", self._card)
        self._ways = [Button("Picture", send_card, icon="screen", style="primary")]
        if sharing.can_record:
            self._ways.append(Button("Clip", context.asking(OpenClip(run)), icon="play"))
        if run.recording.tape.ticks <= LONGEST_RUN_TICKS:
            self._ways.append(Button("Replay file", partial(sharing.send_file, run), icon="file"))
        self._ways.append(
            Button("Challenge link", partial(sharing.send_challenge, run), icon="flag")
        )
        super().__init__(context, run.setup.game.accent, column(*self._ways))

    def lay_out_body(self, stage: Stage) -> int:
        """The buttons go beside the card on a wide stage, and under it on a narrow one."""
        first, (width, height) = self.body._replace(height=button_height(stage)), CARD_SIZE
        if stage.width < SIDE_BY_SIDE:
            self._card_x = (first.width - width) // 2
            self.set_rows(dealt(self._ways, 2))
            return stack(self.rows, first.moved(0, height + 2 * GAP))
        self._card_x = 0
        self.set_rows(column(*self._ways))
        beside = first._replace(x=first.x + width + 2 * GAP, width=first.width - width - 2 * GAP)
        return max(stack(self.rows, beside), first.y + height + GAP)

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        canvas.draw(self._card, body.x + self._card_x, body.y)

    def speech(self) -> list[str]:
        return [self.heading, self._run.sentence]
