import pytest

from games.cabinet.requests import OpenEnding, Play
from games.cabinet.services.links import write_link
from games.cabinet.services.saves.document import Result
from games.cabinet.services.saves.store import slot_of
from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.digest import digest
from games.core.links.codec import write_run
from games.engine.game import POSTER_SIZE
from games.engine.host import ControlUsed
from tests.cabinet.visits import visit
from tests.modes import SETUPS, every_mode, name_of, replayed
from tests.screen import Tracing

every_arcade_mode = pytest.mark.parametrize(
    "setup", [s for s in SETUPS if s.mode_name == "arcade"], ids=name_of
)


def more(setup, reached):
    rig = visit(write_link(setup._replace(seed=1)))
    rig.services.saves.count(Result("earlier", slot_of(setup), 10, reached, 60, False, 100), "")
    return rig.follow("More")


@every_mode
def test_practice_starts_at_any_level_that_was_reached_and_is_still_a_link(setup):
    rules, rig = setup.mode.rules, more(setup, reached=3)
    slider = next((w for w in rig.screen.widgets() if w.label == "Level"), None)
    assert bool(slider) == (name_of(setup) not in ("breakout-classic", "pacman-classic"))
    if slider:
        rig.send(ControlUsed(slider.id, "change", "99"))
    rig.follow("Practice").press("ArrowLeft")
    rig.wait(100)
    assert rig.status["level"] == (min(3, rules.last_level) if slider else 1)
    link = write_run(rig.session.for_sending().recording)
    assert replayed(link)["digest"] == digest(rig.world)
    assert (visit(link).follow("Race").setup.is_practice, rig.status["level"]) == (
        bool(slider),
        rig.world.level,
    )


@every_mode
def test_what_the_game_is_thinking_is_drawn_in_practice_alone(setup):
    def drawn(*path):
        rig = more(setup, reached=1).follow(*path)
        rig.wait(60)
        rig.press("Space", "ArrowDown")
        counts = []
        for _ in range(12):
            rig.wait(5, hertz=12)
            counts.append(len(rig.host.commands))
        return counts

    switch = f"Show {setup.mode.insight}"
    assert sum(drawn(switch, "Practice")) > sum(drawn("Practice"))
    assert drawn(switch, "Back", "Start game") == drawn("Back", "Start game")


def at_the_ending(setup):
    """The autopilot clears the last designed level, in the run that is on screen."""
    last = setup.mode.ending.last_level
    rig = more(setup, reached=last)
    rig.router.ask(Play(setup._replace(seed=1, start=last, is_practice=True)))
    rig.world.lives = 99
    rig.area.steering.next_controls = setup.mode.new_autopilot(rig.world).controls
    while rig.status["scene"] == "play" and rig.world.tick < 30_000:
        rig.shell.update()
    rig.wait(60)
    return rig


@every_arcade_mode
def test_an_ending_follows_the_last_designed_level_and_the_game_goes_on(setup):
    rig, ending = at_the_ending(setup), setup.mode.ending
    assert (rig.status["scene"], rig.status["level"]) == ("ending", ending.last_level + 1)
    assert (
        Tracing(POSTER_SIZE, lambda c: ending.figure(c, 0)).commands
        != Tracing(POSTER_SIZE, lambda c: ending.figure(c, 97)).commands
    )
    tick = rig.status["tick"]
    rig.follow("Play on").wait(200)
    assert (rig.status["scene"], rig.status["tick"] > tick) == ("play", True)


def test_finishing_at_the_ending_shows_the_results_and_stops_the_run():
    rig = at_the_ending(Setup(GAMES[2], "arcade")).follow("Finish here")
    tick = rig.status["tick"]
    rig.wait(100)
    assert (rig.screen.heading, rig.status["tick"]) == ("You win!", tick)
    assert not rig.services.waiting_runs.all()


def finished_early(*path):
    rig = visit("game=pacman&mode=arcade&seed=1").follow(*path)
    rig.press("ArrowLeft")
    rig.wait(200)
    rig.router.ask(OpenEnding())
    rig.wait(60)
    rig.follow("Finish here").wait(60)
    return rig


@pytest.mark.parametrize(
    "leave",
    [
        lambda rig: rig.back(),
        lambda rig: rig.press("Escape"),
        lambda rig: (rig.follow("Watch").back(), rig.wait(60), rig.follow("Exit")),
    ],
)
def test_a_run_that_was_finished_at_its_ending_counts_once_and_never_goes_on(leave):
    rig = finished_early("Start game")
    setup, score = rig.setup, rig.world.score
    leave(rig)
    record = rig.services.saves.record(setup)
    assert (rig.status["scene"], record.totals.plays, record.score) == ("title", 1, score)
    assert not rig.services.waiting_runs.all()
