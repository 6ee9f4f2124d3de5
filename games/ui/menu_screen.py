"""The base of every screen that is a menu and its surroundings. What does not fit scrolls."""

from abc import abstractmethod
from collections.abc import Sequence

from games.core.box import Box, clamp
from games.engine.actions import Action
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import INK, SILVER, Ramp
from games.engine.host import Pointer
from games.engine.screen import Back, Context, Screen
from games.engine.stage import Size, Stage, Viewport
from games.engine.widget import Widget
from games.ui.decor import wallpaper
from games.ui.menu import Menu, Rows
from games.ui.widgets import Button

UPRIGHT, SIDEWAYS = (284, 400), (426, 236)
"""The least room for a menu. It sets the size of text, so that every menu has the same."""
SCROLL_MARGIN = 4


class MenuScreen(Screen):
    accent: Ramp

    def __init__(self, context: Context, rows: Rows) -> None:
        super().__init__(context)
        self.menu = Menu(context.speaker, rows)
        self.tick = 0
        self.scroll = 0
        """How far down the screen has been scrolled, in art pixels."""
        self.most_scroll = 0
        self._stage = Stage(0, 0, 1, 0)
        self._grip: tuple[int | None, int, int] | None = None
        """The finger that is down, where it landed, and the scroll at that moment."""

    @abstractmethod
    def lay_out(self, stage: Stage) -> int:
        """Place everything as if unscrolled, and give the height that it all needs."""

    def draw_backdrop(self, canvas: Canvas) -> None:
        """Cover the stage with what does not scroll."""
        canvas.draw(wallpaper(canvas.width, canvas.height, self.accent), 0, 0)

    @abstractmethod
    def draw_content(self, canvas: Canvas) -> None:
        """Draw what scrolls, but for the menu's own widgets, as if unscrolled."""

    def set_menu(self, rows: Rows, focus: Button) -> None:
        self.menu = Menu(self.context.speaker, rows)
        self.menu.focus = focus
        self.rearrange()

    def back(self) -> None:
        """Do what Esc does on this screen."""
        self.context.ask(Back())

    def size(self, viewport: Viewport) -> Size:
        return UPRIGHT if viewport.is_portrait else SIDEWAYS

    def arrange(self, stage: Stage) -> None:
        self._stage, scroll, self.scroll = stage, self.scroll, 0
        self.most_scroll = max(self.lay_out(stage) - stage.height, 0)
        self._scroll_to(scroll)

    def _scroll_to(self, scroll: int) -> None:
        scroll = clamp(scroll, 0, self.most_scroll)
        for button in self.menu.buttons:
            button.box = button.box.moved(0, self.scroll - scroll)
        self.scroll = scroll

    def _show_focus(self) -> None:
        box = self.menu.focus.box.grown(SCROLL_MARGIN)
        is_first = box.y + SCROLL_MARGIN <= min(button.box.y for button in self.menu.buttons)
        if box.y < 0 and is_first and box.bottom + self.scroll <= self._stage.height:
            self._scroll_to(0)
        else:
            self._scroll_to(self.scroll + min(box.y, 0) + max(box.bottom - self._stage.height, 0))

    def widgets(self) -> Sequence[Widget]:
        return self.menu.buttons

    @property
    def focus(self) -> Widget:
        return self.menu.focus

    def look_at(self, widget: Widget) -> None:
        if isinstance(widget, Button) and widget in self.menu.buttons:
            self.menu.focus = widget
            if not self._grip:  # Nothing may move from under a press.
                self._show_focus()

    def on_action(self, action: Action) -> None:
        if action is Action.PAUSE:
            self.context.speaker.play("cabinet/back")
            self.back()
        else:
            self.menu.on_action(action)
            self._show_focus()

    def on_wheel(self, pixels: int) -> None:
        self._scroll_to(self.scroll + pixels)

    def on_pointer(self, pointer: Pointer) -> None:
        """A press that travels up or down a screen that scrolls is a drag, and presses nothing."""
        if pointer.phase == "down":
            self._grip = (pointer.finger, pointer.y, self.scroll)
        elif pointer.phase != "move":
            self._grip = None
        elif self._grip and self._grip[0] == pointer.finger and self.most_scroll:
            _, y, scroll = self._grip
            if not self.menu.pressed or abs(pointer.y - y) > self._stage.finger // 3:
                self.menu.pressed = None
                self._scroll_to(scroll + y - pointer.y)
                return
        self.menu.on_pointer(pointer)

    def on_show(self) -> None:
        self.on_blur()

    def on_blur(self) -> None:
        self.menu.pressed = self._grip = None

    def update(self) -> None:
        self.tick += 1

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        with canvas.shifted(0, -self.scroll):
            self.draw_content(canvas)
        self.menu.draw(canvas, self.accent, shows_focus=not self.context.input.is_by_touch)
        if self.most_scroll:
            height, whole = canvas.height, canvas.height + self.most_scroll
            bar = Box(canvas.width - 4, self.scroll * height // whole, 2, height * height // whole)
            canvas.fill(INK, bar.grown(1))
            canvas.fill(SILVER, bar)

    def speech(self) -> list[str]:
        return [self.name.title()]
