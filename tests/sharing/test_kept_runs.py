"""See docs/replays.md before changing anything that makes one of these fail."""

from functools import cache
from importlib import import_module

import pytest

from games.cabinet.services.links import read_replay
from games.catalog import GAMES
from games.core.timeline import Timeline
from tests.modes import every_mode, kept_runs, name_of

KEPT = kept_runs()


@cache
def played(name):
    """A kept run's timeline at its end, and the kinds of event on the way."""
    timeline, kinds = Timeline(read_replay(GAMES, KEPT[name]["link"])[1]), set()
    while not timeline.is_over:
        kinds.update(event.kind for event in timeline.step())
    return timeline, kinds


@pytest.mark.parametrize("name", KEPT)
def test_a_kept_run_replays_to_the_same_result(name):
    assert played(name)[0].status() == KEPT[name]["status"]


@every_mode
def test_every_version_of_the_rules_has_a_kept_run(setup):
    for mode in (setup.mode, *setup.mode.earlier):
        assert f"{name_of(setup)}-{mode.rules.version}" in KEPT


@every_mode
def test_the_kept_runs_pass_the_last_designed_level_and_use_every_way_to_play(setup):
    rules = setup.mode.rules
    ends = [
        played(name)[0] for name in KEPT if name.startswith(f"{name_of(setup)}-{rules.version}")
    ]
    designed = getattr(import_module(rules.new_world.__module__), "DESIGNED_LEVELS", 0)
    assert max(end.world.level for end in ends) > designed
    assert "lost" in {end.world.outcome for end in ends}
    assert {bool(end.recording.level) for end in ends} == {False, bool(rules.levels)}
    by_pointer = {any(c.aim is not None for c in end.recording.tape.read()) for end in ends}
    assert by_pointer == {False, rules.scheme.aims}


@pytest.mark.parametrize("game", [game.name for game in GAMES])
def test_the_kept_runs_report_every_kind_of_event(game):
    seen = {kind for name in KEPT if name.startswith(game) for kind in played(name)[1]}
    kinds = import_module(f"games.{game}.events").EventKind
    assert all(isinstance(kind, kinds) for kind in seen)
    assert seen == set(kinds)
