"""A game on show with its gauges and cards: what playing, watching and the demo have in common."""

from functools import partial

from games.cabinet.parts.cards import caption_card, controls_card, name_card
from games.cabinet.parts.frame_art import draw_gauge, front
from games.cabinet.parts.frame_layout import Fittings, FrameLayout
from games.cabinet.services.settings import Settings
from games.cabinet.setup import Setup
from games.core.world import World
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import WHITE, Colour
from games.engine.gfx.sprite import Sprite
from games.engine.playback import Playback
from games.engine.speaker import Speaker
from games.engine.stage import Stage
from games.engine.view import Gauge
from games.engine.widget import Picture
from games.ui.decor import around
from games.ui.menu import GAP


def new_playback(setup: Setup, world: World, speaker: Speaker, settings: Settings) -> Playback:
    outfit, look = settings.outfit(setup.game), settings.look(setup.game)
    return Playback(setup.mode.new_view, world, speaker, outfit, settings.is_calm, look)


class GameFrame:
    def __init__(self, setup: Setup, playback: Playback) -> None:
        self._setup = setup
        self._playback = playback
        view, logo = playback.view, setup.game.load().logo()
        self.layout = FrameLayout(view.size, view.most_height or view.size[1], logo.height)
        self.field_widget = Picture("Field")
        self._arrangements = 0
        self._front: list[tuple[Sprite, int, int]] = []
        self._front_places: tuple[object, ...] = ()

    def arrange(self, stage: Stage, fittings: Fittings) -> None:
        layout = self.layout
        layout.arrange(stage, fittings)
        self._arrangements += 1
        self.field_widget.box = layout.field
        self._playback.set_height(layout.field.height)
        places = (stage, layout.field, layout.panel, *layout.gauges)
        if places != self._front_places:
            self._front, self._front_places = [], places

    def draw(self, canvas: Canvas, second: Gauge, rival: Playback | None = None) -> None:
        """`second` is the gauge that stands next to the score."""
        playback, layout = self._playback, self.layout
        gauges = [Gauge("Score", playback.world.score), second, *playback.gauges()]
        canvas.layer("frame", (self, self._arrangements, gauges), partial(self._draw_front, gauges))
        with canvas.window(layout.field):
            playback.draw(canvas, rival)

    def _draw_front(self, gauges: list[Gauge], canvas: Canvas) -> None:
        layout = self.layout
        if not self._front:
            whole = front(canvas.width, canvas.height, self._setup.game, layout)
            self._front = around(whole, [layout.field])
        for piece in self._front:
            canvas.draw(*piece)
        spare = Gauge("Rules", self._setup.mode_name.title())
        for gauge, box in zip((*gauges, spare), layout.gauges, strict=False):
            draw_gauge(canvas, gauge, box)

    def draw_cards(
        self, canvas: Canvas, hints: tuple[str, ...], caption: str = "", colour: Colour = WHITE
    ) -> None:
        """Show the controls, any caption and the game's cover, as far as there is room."""

        def paint(canvas: Canvas) -> None:
            self._draw_controls_card(canvas, hints)
            self._draw_name(canvas, caption, colour)

        canvas.layer("cards", (self, self._arrangements, hints, caption, colour), paint)

    def _draw_controls_card(self, canvas: Canvas, hints: tuple[str, ...]) -> None:
        box = self.layout.card
        if card := controls_card(hints, box.width, box.height, self._setup.game.accent):
            canvas.draw(card, box.x, box.y)

    def _draw_name(self, canvas: Canvas, caption: str, colour: Colour) -> None:
        game, spare, place = self._setup.game, self.layout.spare, self.layout.caption
        if place.height:
            canvas.centre(caption_card(caption, place.width, colour), *place.centre)
        elif spare.height > 0:
            top = spare.y
            if caption:
                words = caption_card(caption, spare.width, colour)
                canvas.draw(words, spare.x, top + GAP)
                top += words.height + 2 * GAP
            if card := name_card(game, self._setup.mode_name, spare.width, spare.bottom - top):
                canvas.draw(card, spare.x, top)
