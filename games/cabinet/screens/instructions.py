"""A game's illustrated instructions, a page at a time, with its controls on every page."""

from games.cabinet.parts.key_guide import devices_shown, key_guide
from games.cabinet.setup import Setup
from games.core.box import Box
from games.engine.actions import Action
from games.engine.game import FIGURE_SIZE
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT, wrap
from games.engine.gfx.palette import DUSK, WHITE
from games.engine.gfx.sprite import Sprite
from games.engine.host import Pointer
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.decor import BEZEL, draw_bezel, draw_panel, heading_logo
from games.ui.menu import GAP, button_height
from games.ui.menu_screen import MenuScreen
from games.ui.widgets import Button

WIDEST = 500
EDGE = 4
MARGIN = 7
HEAD_HEIGHT = 34
NEXT_WIDTH = 76
DOT_PITCH = 10


class InstructionsScreen(MenuScreen):
    name = "instructions"

    def __init__(self, context: Context, setup: Setup) -> None:
        self._close = Button("Close", self.back, "back", "close", "icon")
        self._backward = Button("Previous", lambda: self._turn(-1), "move", "back", "icon")
        self._forward = Button("Next", lambda: self._turn(1), "move", "next", "primary")
        super().__init__(context, [[self._close, self._forward]])
        self.menu.focus = self._forward
        self.menu.is_list = True
        self.setup = setup
        self.accent = setup.game.accent
        self.page = 0
        self._pages = setup.mode.pages
        self._device = context.input.device
        self._panel = self._figure = self._text = self._keys = self._dots = Box(0, 0, 0, 0)
        self._swipe_start: Pointer | None = None
        self._swipe_reach = 0
        self._turn(0)

    def _turn(self, pages: int) -> None:
        if self.page + pages in range(len(self._pages)):
            self.page += pages
            self.tick = 0
            self._offer_buttons()
        else:
            self.back()

    def _offer_buttons(self) -> None:
        """The first page has no Previous, and the last has Done in place of Next."""
        is_last, forward, menu = self.page == len(self._pages) - 1, self._forward, self.menu
        forward.label, forward.icon = ("Done", "check") if is_last else ("Next", "next")
        menu.set_rows([[self._close, *[self._backward] * bool(self.page), forward]])
        if menu.focus not in menu.buttons:
            menu.focus = forward
        self.rearrange()

    def on_pointer(self, pointer: Pointer) -> None:
        """A swipe to either side turns the page."""
        super().on_pointer(pointer)
        start = self._swipe_start
        if pointer.phase != "move":
            is_free = pointer.phase == "down" and not self.menu.pressed
            self._swipe_start = pointer if is_free else None
        if pointer.phase == "up" and start and start.finger == pointer.finger:
            dx, dy = pointer.x - start.x, pointer.y - start.y
            if abs(dx) > max(self._swipe_reach, abs(dy)):
                self.on_action(Action.RIGHT if dx < 0 else Action.LEFT)

    def on_action(self, action: Action) -> None:
        step = {Action.LEFT: -1, Action.RIGHT: 1}.get(action)
        if step is None:
            super().on_action(action)
        elif self.page + step in range(len(self._pages)):
            self.context.speaker.play("cabinet/move")
            self._turn(step)

    def update(self) -> None:
        super().update()
        if self._device != self.context.input.device and not self.menu.pressed:
            self._device = self.context.input.device
            self.rearrange()

    def speech(self) -> list[str]:
        page, hint = self._pages[self.page], self.setup.mode.control_hints.hint
        controls = (self.context.input.named(hint, each) for each in devices_shown(self._device))
        return [page.heading, page.text, *controls]

    def _guide(self, width: int) -> Sprite:
        hint, bindings = self.setup.mode.control_hints.hint, self.context.input.bindings
        return key_guide(hint, self._device, bindings, width, self.accent)

    def lay_out(self, stage: Stage) -> int:
        """The text goes under the figure or beside it. Every page has the room of the longest."""
        is_upright, side = stage.width < stage.height, button_height(stage)
        width = min(stage.width - 2 * EDGE, WIDEST) - 2 * MARGIN
        framed_width, framed_height = (length + 2 * BEZEL for length in FIGURE_SIZE)
        text_width = width if is_upright else width - framed_width - 4
        lines = max(len(wrap(page.text, text_width)) for page in self._pages)
        text_height, keys_height = lines * LINE_HEIGHT, self._guide(width).height
        body = framed_height + 6 + text_height if is_upright else max(framed_height, text_height)
        height = HEAD_HEIGHT + body + keys_height + side + 2 * GAP + MARGIN
        x, top = (stage.width - width) // 2, max((stage.height - height) // 2, EDGE)
        self._panel = Box(x - MARGIN, top, width + 2 * MARGIN, height)
        y = top + HEAD_HEIGHT
        if is_upright:
            self._figure = Box((stage.width - FIGURE_SIZE[0]) // 2, y + BEZEL, *FIGURE_SIZE)
            self._text = Box(x, y + framed_height + 6, width, text_height)
        else:
            self._figure = Box(x + BEZEL, y + (body - FIGURE_SIZE[1]) // 2, *FIGURE_SIZE)
            self._text = Box(x + width - text_width, y, text_width, body)
        self._keys = Box(x, y + body + GAP, width, keys_height)
        y = self._keys.bottom + GAP
        close, backward, forward = self._close, self._backward, self._forward
        self._swipe_reach = side
        close.box = Box(x, y, side, side)
        forward.box = Box(x + width - NEXT_WIDTH, y, NEXT_WIDTH, side)
        dots_width = DOT_PITCH * (len(self._pages) + 1)
        self._dots = Box(forward.box.x - dots_width, y, dots_width, side)
        backward.box = Box(self._dots.x - side, y, side, side)
        return height + 2 * EDGE

    def draw_content(self, canvas: Canvas) -> None:
        accent, panel, page = self.accent, self._panel, self._pages[self.page]
        marquee = self.setup.game.load().logo()
        if panel.y > marquee.height + 8:
            canvas.stand(marquee, panel.centre[0], panel.y - 6)
        draw_panel(canvas, panel, accent)
        canvas.centre(self._heading(page.heading), panel.centre[0], panel.y + HEAD_HEIGHT // 2 + 2)
        draw_bezel(canvas, self._figure, accent)
        with canvas.window(self._figure):
            page.figure(canvas, self.tick)
        spare = self._text.height - len(wrap(page.text, self._text.width)) * LINE_HEIGHT
        canvas.paragraph(page.text, self._text.moved(0, spare // 2))
        canvas.draw(self._guide(self._keys.width), self._keys.x, self._keys.y)
        for number in range(len(self._pages)):
            colour, size = (WHITE, 6) if number == self.page else (DUSK, 4)
            x = self._dots.x + DOT_PITCH * (number + 1)
            canvas.rounded(colour, Box.around(x, self._dots.centre[1], size, size))

    def _heading(self, words: str) -> Sprite:
        """Large lettering, unless the words are too long for it."""
        large = heading_logo(words, self.accent)
        return large if large.width <= self._keys.width else heading_logo(words, self.accent, 1)
