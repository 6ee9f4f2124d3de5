"""Version 1 of Classic, for the replays that were made with it: one level of traffic, at noon."""

from games.core.rules import Rules
from games.crossing import rules
from games.crossing.pieces import Sky
from games.crossing.view import ClassicView

CAR_GAP_TICKS = ((47, 55),) * rules.LAST_LEVEL


def new_game(seed: int) -> rules.ClassicCrossing:
    world = rules.new_game(seed)
    world.car_gaps = CAR_GAP_TICKS
    return world


class NoonView(ClassicView):
    @property
    def sky(self) -> Sky:
        return "clear"


RULES = Rules("crossing", "classic", new_game, rules.SCHEME)
