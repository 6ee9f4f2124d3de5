"""A world on show in its fascia: what playing, watching and the attract demo have in common."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from games.cabinet.playing.cards import controls_card, name_card
from games.cabinet.playing.fascia import Fascia
from games.cabinet.widgets.menu import Choice, Menu, column
from games.core.box import Box
from games.core.world import Event, World
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT, wrap
from games.engine.gfx.palette import SHADOW, WHITE, Colour
from games.engine.run import Setup
from games.engine.speaker import Speaker
from games.engine.view import Gauge, View

if TYPE_CHECKING:
    from games.cabinet.cabinet import Cabinet

RIVAL_STRENGTH = 0.45


def new_view(cabinet: "Cabinet", setup: Setup, world: World, speaker: Speaker) -> View[Any]:
    view = setup.mode.new_view(world, speaker)
    view.effects.is_calm = cabinet.is_calm
    if wardrobe := setup.game.load().wardrobe:
        view.outfit = wardrobe.outfit(cabinet.saves.choices)
    return view


class Booth:
    def __init__(
        self,
        cabinet: "Cabinet",
        setup: Setup,
        world: World,
        console: Sequence[Choice],
        is_silent: bool = False,
    ) -> None:
        self._cabinet = cabinet
        self._setup = setup
        self._speaker = cabinet.speaker.silenced() if is_silent else cabinet.speaker
        self.view = new_view(cabinet, setup, world, self._speaker)
        menu = Menu(cabinet.speaker, column(*console))
        self.fascia = Fascia(self.view.size, setup.game.accent, menu)

    def jump_to(self, world: World) -> None:
        """Show a world that does not follow from the last tick shown."""
        self.view = new_view(self._cabinet, self._setup, world, self._speaker)

    def react(self, events: Iterable[Event]) -> None:
        for event in events:
            self.view.react(event)

    def draw(self, canvas: Canvas, second: Gauge, rival: View[Any] | None = None) -> None:
        """`second` is the gauge that stands next to the score."""
        view = self.view
        self.fascia.draw(canvas, [Gauge("Score", view.world.score), second, *view.gauges()])
        if marquee := self.fascia.marquee:
            canvas.centre(self._setup.game.load().logo(), *marquee.centre)
        with canvas.window(self.fascia.field), canvas.shifted(*view.effects.offset):
            view.draw(canvas)
            if rival:
                with canvas.faded(RIVAL_STRENGTH):
                    view.draw_rival(canvas, rival)
            view.effects.draw(canvas)

    def draw_cards(self, canvas: Canvas, hint: str) -> None:
        game, place = self._setup.game, self.fascia.controls_card
        if (card := controls_card(hint, place.width, game.accent)).height <= place.height:
            canvas.draw(card, place.x, place.y)
        if box := self.fascia.name_card:
            canvas.draw(name_card(game, self._setup.mode_name, *box[2:]), box.x, box.y)

    def draw_caption(self, canvas: Canvas, text: str, colour: Colour = WHITE) -> None:
        """On a dark band across the top of the field."""
        field = self.fascia.field
        height = len(wrap(text, field.width - 8)) * LINE_HEIGHT + 4
        for _ in range(2):
            canvas.fill(SHADOW, field._replace(height=height))
        canvas.paragraph(text, Box(field.x + 4, field.y + 4, field.width - 8, height), colour)
