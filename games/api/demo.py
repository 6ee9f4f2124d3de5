"""What `coinless demo` plays: one run, or several with a table of their scores."""

from collections.abc import Callable, Sequence
from statistics import fmean

from games.api.bot_file import BotFile
from games.api.game import Game, signed_by_bot
from games.cabinet.setup import Setup
from games.core.links.codec import write_run
from games.core.rng import SEEDS
from games.core.run import Recording

FIRST_SEED = 1
"""Runs that are compared start here unless a seed is given, so that two tables are comparable."""


def one_run(setup: Setup, bot: BotFile | None, ticks: int) -> str:
    """The link of a run by the bot, or else by the autopilot."""
    return "#" + write_run(_played(setup, bot, ticks))


def many_runs(
    setup: Setup, bot: BotFile | None, ticks: int, count: int, tell: Callable[[str], None]
) -> str:
    """A table of scores on seeds in a row, and then the link of the best run."""
    players: dict[str, BotFile | None] = {"Bot": bot} if bot else {}
    if setup.mode.has_autopilot or not bot:
        players["Autopilot"] = None
    first = FIRST_SEED if setup.seed is None else setup.seed
    scores: dict[int, list[int]] = {}
    best: Recording | None = None
    for number in range(count):
        seed = (first + number) % len(SEEDS)
        runs = [_played(setup._replace(seed=seed), player, ticks) for player in players.values()]
        scores[seed] = [_score(run) for run in runs]
        best = max(best or runs[0], runs[0], key=lambda run: (_score(run), -run.tape.ticks))
        tell(f"Run {number + 1} of {count}: {scores[seed][0]:,} on seed {seed}")
    assert best
    table = _table(list(players), scores)
    return f"{table}\n\nThe best run, on seed {best.seed}:\n#{write_run(best)}"


def _played(setup: Setup, bot: BotFile | None, ticks: int) -> Recording:
    run = setup.new_run()
    if bot:
        bot.play(Game(setup, run, last_tick=ticks))
        return signed_by_bot(run)
    pilot = setup.mode.new_autopilot(run.world)
    while not run.world.outcome and run.world.tick < ticks:
        run.step(pilot.controls())
    return run.recording.signed(run.world, by="")


def _score(run: Recording) -> int:
    assert run.claim
    return run.claim.score


def _table(players: Sequence[str], scores: dict[int, list[int]]) -> str:
    columns = list(zip(*scores.values(), strict=True))
    rows = [
        ["Seed", *players],
        *([str(seed), *(f"{score:,}" for score in row)] for seed, row in scores.items()),
        ["Mean", *(f"{fmean(column):,.1f}" for column in columns)],
        ["Best", *(f"{max(column):,}" for column in columns)],
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.rjust, row, widths)) for row in rows)
