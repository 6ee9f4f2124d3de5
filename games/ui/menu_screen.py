"""The base of every screen that is a menu and its surroundings."""

from collections.abc import Sequence

from games.engine.actions import Action
from games.engine.host import Pointer
from games.engine.screen import Back, Context, Screen
from games.engine.stage import Size, Viewport
from games.engine.widget import Widget
from games.ui.menu import Menu, Rows
from games.ui.widgets import Button


class MenuScreen(Screen):
    def __init__(self, context: Context, rows: Rows) -> None:
        super().__init__(context)
        self.menu = Menu(context.speaker, rows)
        self.tick = 0

    def set_menu(self, rows: Rows, focus: Button) -> None:
        self.menu = Menu(self.context.speaker, rows)
        self.menu.focus = focus
        self.rearrange()

    def back(self) -> None:
        """Do what Esc does on this screen."""
        self.context.ask(Back())

    def size(self, viewport: Viewport) -> Size:
        return (252, 340) if viewport.is_portrait else (400, 240)

    def widgets(self) -> Sequence[Widget]:
        return self.menu.buttons

    def on_action(self, action: Action) -> None:
        if action is Action.PAUSE:
            self.context.speaker.play("cabinet/back")
            self.back()
        else:
            self.menu.on_action(action)

    def on_pointer(self, pointer: Pointer) -> None:
        self.menu.on_pointer(pointer)

    def on_show(self) -> None:
        self.menu.pressed = None

    def on_blur(self) -> None:
        self.menu.pressed = None

    def update(self) -> None:
        self.tick += 1

    def speech(self) -> list[str]:
        return [self.name.title(), self.menu.focus.label]
