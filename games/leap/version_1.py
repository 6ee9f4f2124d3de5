"""Version 1 of Classic, for the replays that were made with it: a win pays for every spare life."""

from games.core.rules import Rules
from games.leap import rules
from games.leap.levels import LevelPlan


def new_game(seed: int, plan: LevelPlan | None = None) -> rules.ClassicLeap:
    world = rules.new_game_on(seed, plan)
    world.most_paid_lives = None
    return world


LEVELS = rules.LEVELS._replace(new_world=new_game)
RULES = Rules("leap", "classic", new_game, rules.SCHEME, LEVELS)
