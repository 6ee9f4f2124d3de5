"""PacMan's feats, and the looks that can be earned for him."""

from functools import partial

from games.core.controls import Way
from games.engine.prizes import Feat, Look, count_events
from games.pacman import art
from games.pacman.arcade.rules import ArcadePacMan
from games.pacman.events import EventKind


def _fruits(world: ArcadePacMan, so_far: int) -> int:
    return so_far + count_events(world, EventKind.FRUIT_EATEN)


def _tunnel_gulps(world: ArcadePacMan, so_far: int) -> int:
    return so_far + count_events(world, EventKind.GULP) * (
        world.pacman.cell in world.layout.tunnel_set
    )


def _ghosts_on_one_dot(world: ArcadePacMan, most: int) -> int:
    return max(most, world.gulps)


def _clears_with_power_to_spare(world: ArcadePacMan, so_far: int) -> int:
    return so_far + count_events(world, EventKind.CLEARED) * count_events(world, EventKind.POWER)


def _clean_mazes(world: ArcadePacMan, in_a_row: int) -> int:
    if count_events(world, EventKind.CAUGHT):
        return 0
    return in_a_row + count_events(world, EventKind.CLEARED)


FEATS = (
    Feat("fruit", "Eat 2 fruits in one game", 2, _fruits),
    Feat("tunnel", "Eat a ghost in a tunnel", 1, _tunnel_gulps),
    Feat("dessert", "Finish a maze on a power dot", 1, _clears_with_power_to_spare),
    Feat("banquet", "Eat 4 ghosts on one power dot", 4, _ghosts_on_one_dot),
    Feat("untouched", "Clear 3 mazes in a row uncaught", 3, _clean_mazes),
)
LOOKS = tuple(Look(name, partial(art.hero, Way.RIGHT, 1, name)) for name in art.COSTUMES)
