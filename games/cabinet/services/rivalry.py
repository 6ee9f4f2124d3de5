"""Who is ahead of whom, and the words for it. Of two equal scores, the quicker wins."""

from typing import NamedTuple

from games.cabinet.setup import Challenger, Setup
from games.core.clock import TICKS_PER_SECOND, as_time
from games.core.rules import Rules
from games.core.run import FULL_SPEED, Claim, Recording
from games.core.world import World


class Standing(NamedTuple):
    """What a run came to."""

    score: int
    ticks: int | None
    """How long the run took. A typed challenge does not say."""
    has_won: bool = False
    by: str = ""

    @property
    def name(self) -> str:
        return self.by or "Your rival"

    def lead_over(self, other: "Standing") -> tuple[int, int]:
        """The points and the ticks by which this run is the better. Compare it with (0, 0)."""
        if self.ticks is None or other.ticks is None:
            return self.score - other.score, 0
        return self.score - other.score, other.ticks - self.ticks


def standing_of(world: World, by: str = "") -> Standing:
    return Standing(world.score, world.tick, world.outcome == "won", by)


def challenge_of(setup: Setup) -> Standing | None:
    if setup.to_beat is None:
        return None
    return (
        Standing(setup.to_beat, *setup.challenger[:3])
        if setup.challenger
        else Standing(setup.to_beat, None)
    )


def is_against_the_clock(rules: Rules, target: Standing) -> bool:
    """The target's score cannot be bettered, so only its time can."""
    return rules.wins_score_alike and target.has_won and target.ticks is not None


def goal(rules: Rules, target: Standing) -> str:
    """What it takes to beat a run."""
    if is_against_the_clock(rules, target):
        return f"Clear it in under {as_time(target.ticks or 0)}"
    return f"Beat {target.score:,}"


def verdict(mine: Standing, theirs: Standing) -> str:
    points, ticks = lead = mine.lead_over(theirs)
    if lead == (0, 0):
        return "A dead heat!"
    margin = f"{abs(points):,}" if points else f"{max(abs(ticks) / TICKS_PER_SECOND, 0.1):.1f} s"
    if lead > (0, 0):
        return f"You beat {theirs.by or 'your rival'} by {margin}!"
    return f"{theirs.name} wins by {margin}."


def marks(run: Recording | Challenger) -> str:
    """What must be said of a score that was not made in the ordinary way, to end a sentence."""
    slowed = f" at {run.speed}% speed" * (run.speed != FULL_SPEED)
    return slowed + " in practice" * run.is_practice + ", played by a bot" * run.is_bot


def marks_alone(run: Recording | Challenger) -> str:
    """The same words, to stand by themselves."""
    return marks(run).lstrip(", ")


def mismatch(claim: Claim, end: World) -> str:
    """What is said of a link whose run does not end as the link says."""
    if claim.score != end.score:
        return f"The link says {claim.score:,}, but its run scores {end.score:,}."
    return "The run does not end as its link says."
