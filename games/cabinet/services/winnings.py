"""What one run earns, and the goal that it came nearest to."""

from typing import NamedTuple

from games.cabinet.services import medals
from games.cabinet.services.saves.store import Saves
from games.cabinet.setup import Setup
from games.core.run import FULL_SPEED, Run
from games.engine.prizes import METALS


class Goal(NamedTuple):
    words: str
    reached: int
    needed: int

    @property
    def margin(self) -> str:
        """How close it was."""
        return f"{self.needed - self.reached:,} to go"


class Winnings:
    def __init__(self, saves: Saves, setup: Setup, run: Run) -> None:
        self._saves = saves
        self._setup = setup
        self._run = run
        game = setup.game
        done_before = medals.feats_done(saves, game)
        self._medal_before = medals.medal_won(saves, game, setup.mode_name)
        self._stars_before = medals.stars_won(saves, game)
        self._feats = [
            feat
            for feat in game.load().feats
            if setup.mode_name in feat.mode_names
            and setup.mode is game.load().modes[setup.mode_name]
            and feat not in done_before
        ]
        self._measures = [0] * len(self._feats)
        self._furthest = [0] * len(self._feats)

    @property
    def can_earn(self) -> bool:
        setup = self._setup
        return not (setup.is_practice or setup.level) and self._run.recording.speed == FULL_SPEED

    def note_tick(self) -> None:
        """A feat is stored the moment that it is done."""
        world = self._run.world
        if not (world.events and self.can_earn):
            return
        for at, feat in enumerate(self._feats):
            if self._furthest[at] < feat.goal:
                self._measures[at] = feat.measure(world, self._measures[at])
                self._furthest[at] = max(self._furthest[at], self._measures[at])
                if self._furthest[at] >= feat.goal:
                    self._saves.note_best(medals.feat_key(self._setup.game, feat), feat.goal)

    def store(self) -> None:
        """Keep how far the run came with each feat."""
        for feat, furthest in zip(self._feats, self._furthest, strict=True):
            self._saves.note_best(medals.feat_key(self._setup.game, feat), min(furthest, feat.goal))

    @property
    def medal(self) -> int:
        """What this run's score is worth, whether or not that has been won before."""
        setup, version = self._setup, self._setup.mode.rules.version
        rank = medals.medal_for(setup.game, setup.mode_name, self._run.world.score, version)
        return rank * self.can_earn

    def news(self) -> list[tuple[str, str]]:
        """All that was won for the first time, in at most three lines of a label and a value."""
        game, saves, news = self._setup.game, self._saves, []
        if self.medal > self._medal_before:
            news.append(("New medal", METALS[self.medal - 1].title()))
        pairs = zip(self._feats, self._furthest, strict=True)
        if done := [feat.words for feat, furthest in pairs if furthest >= feat.goal]:
            news.append((done[0], "") if len(done) == 1 else ("New feats", str(len(done))))
        before = medals.unlocked(game, self._stars_before)
        now = medals.unlocked(game, medals.stars_won(saves, game)) if news else before
        if opened := [name for name in now if name not in before]:
            news.append(("New look", opened[0] + f" +{len(opened) - 1}" * (len(opened) > 1)))
        return news

    def nearest_goal(self) -> Goal | None:
        if not self.can_earn:
            return None
        setup, score = self._setup, self._run.world.score
        scores = medals.medal_scores(setup.game, setup.mode_name, setup.mode.rules.version)
        won = max(self.medal, self._medal_before)
        ahead = zip(METALS[won:], scores[won:], strict=False)
        goals = [Goal(f"{metal.title()} at {least:,}", score, least) for metal, least in ahead]
        if setup.daily is None or not goals:  # A day's game is played for its medal.
            pairs = zip(self._feats, self._furthest, strict=True)
            goals += [Goal(feat.words, far, feat.goal) for feat, far in pairs if far < feat.goal]
        return max(goals, key=lambda goal: goal.reached / goal.needed, default=None)
