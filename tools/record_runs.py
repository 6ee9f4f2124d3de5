"""Records a run for each game, mode and rules version that has none. It replaces none."""

import json
from pathlib import Path

from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.clock import seconds
from games.core.controls import IDLE
from games.core.links.codec import write_run
from games.core.run import Run
from games.core.timeline import Timeline

FOLDER = Path(__file__).parent.parent / "tests" / "sharing" / "runs"
SEED = 1978
PILOTED_TICKS, MOST_TICKS = seconds(300), seconds(420)


def path_of(setup: Setup) -> Path:
    return FOLDER / f"{setup.game.name}-{setup.mode_name}-{setup.mode.rules.version}.json"


def record(setup: Setup) -> Run:
    """The autopilot plays and then lets go, so that the run has defeats in it as well."""
    run = setup._replace(seed=SEED).new_run()
    pilot = setup.mode.new_autopilot(run.world)
    while not run.world.outcome and run.world.tick < MOST_TICKS:
        run.step(pilot.controls() if run.world.tick < PILOTED_TICKS else IDLE)
    return run


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for setup in (Setup(game, mode) for game in GAMES for mode in game.load().modes):
        if not path_of(setup).exists():
            timeline = Timeline(record(setup).recording)
            timeline.finish()
            kept = {"status": timeline.status(), "link": f"#{write_run(timeline.recording)}"}
            path_of(setup).write_text(json.dumps(kept, indent=1) + "\n", encoding="utf-8")
            print(f"Recorded {path_of(setup).name}")


if __name__ == "__main__":
    main()
