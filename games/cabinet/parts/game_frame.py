"""A game on show with its gauges and cards: what playing, watching and the demo have in common."""

from games.cabinet.parts.cards import controls_card, name_card
from games.cabinet.parts.frame_layout import FrameLayout
from games.cabinet.services.settings import Settings
from games.cabinet.setup import Setup
from games.core.box import Box
from games.core.world import World
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT, wrap
from games.engine.gfx.palette import SHADOW, WHITE, Colour
from games.engine.playback import Playback
from games.engine.speaker import Speaker
from games.engine.view import Gauge
from games.ui.menu import Menu


def new_playback(setup: Setup, world: World, speaker: Speaker, settings: Settings) -> Playback:
    outfit = settings.outfit(setup.game)
    return Playback(setup.mode.new_view, world, speaker, outfit, settings.is_calm)


class GameFrame:
    def __init__(self, setup: Setup, playback: Playback, toolbar: Menu) -> None:
        self._setup = setup
        self._playback = playback
        self.layout = FrameLayout(playback.view.size, setup.game.accent, toolbar)

    def draw(self, canvas: Canvas, second: Gauge, rival: Playback | None = None) -> None:
        """`second` is the gauge that stands next to the score."""
        playback, layout = self._playback, self.layout
        layout.draw(canvas, [Gauge("Score", playback.world.score), second, *playback.view.gauges()])
        if layout.marquee:
            canvas.centre(self._setup.game.load().logo(), *layout.marquee.centre)
        with canvas.window(layout.field):
            playback.draw(canvas, rival)

    def draw_cards(self, canvas: Canvas, hint: str) -> None:
        game, place = self._setup.game, self.layout.controls_card
        if (card := controls_card(hint, place.width, game.accent)).height <= place.height:
            canvas.draw(card, place.x, place.y)
        if box := self.layout.name_card:
            canvas.draw(name_card(game, self._setup.mode_name, *box[2:]), box.x, box.y)

    def draw_caption(self, canvas: Canvas, text: str, colour: Colour = WHITE) -> None:
        """Write on a dark band across the top of the field."""
        field = self.layout.field
        height = len(wrap(text, field.width - 8)) * LINE_HEIGHT + 4
        for _ in range(2):
            canvas.fill(SHADOW, field._replace(height=height))
        canvas.paragraph(text, Box(field.x + 4, field.y + 4, field.width - 8, height), colour)
