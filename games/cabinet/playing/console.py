"""The buttons that stay beside the field during a run."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from games.cabinet.widgets.decor import draw_button
from games.cabinet.widgets.menu import Choice
from games.core.clock import seconds
from games.engine.gfx.palette import YELLOW
from games.engine.gfx.surface import Surface

if TYPE_CHECKING:
    from games.cabinet.playing.play import Play

DOUBT_TICKS = seconds(2)


class Console:
    """A thumb may stray from the deck, so in mid-run it takes two taps to give up."""

    def __init__(self, play: "Play") -> None:
        self._play = play
        self._doubted: tuple[str, int] = ("", 0)
        """A label that has been tapped once, and the last tick on which a second tap counts."""
        endings = {"restart": play.restart, "exit": play.exit_to_lobby}
        self._pauser = Choice("Pause", self._pause_or_resume, sound="pause")
        self.choices = [
            Choice(
                label,
                partial(self._give_up, label, endings[name]) if name in endings else play.start,
            )
            for label, name in play.run.setup.game.load().toolbar
        ] + [self._pauser]

    @property
    def _is_running(self) -> bool:
        return self._play.cabinet.scene is self._play and not self._play.run.world.outcome

    def _is_doubted(self, label: str) -> bool:
        doubted, last_tick = self._doubted
        return self._is_running and label == doubted and self._play.run.world.tick <= last_tick

    def _give_up(self, label: str, end: Callable[[], None]) -> None:
        if (
            self._is_running
            and self._play.cabinet.device == "touch"
            and not self._is_doubted(label)
        ):
            self._doubted = (label, self._play.run.world.tick + DOUBT_TICKS)
        else:
            end()

    def _pause_or_resume(self) -> None:
        if self._is_running:
            self._play.pause()
        elif not self._play.run.world.outcome:
            self._play.resume()

    def draw(self, surface: Surface) -> None:
        play = self._play
        for choice in self.choices:
            is_down = choice is play.fascia.console.pressed
            label, ramp = choice.label, play.run.setup.game.accent if is_down else None
            if self._is_doubted(label):
                label, ramp = "Sure?", YELLOW
            elif choice is self._pauser and not self._is_running:
                label = "" if play.run.world.outcome else "Resume"
            if label:
                draw_button(surface, choice.box, label, ramp, is_down)
