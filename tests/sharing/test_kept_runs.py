"""See docs/replays.md before changing anything that makes one of these fail."""

import pytest

from tests.modes import every_mode, kept_runs, name_of, replayed


@pytest.mark.parametrize("name", kept_runs())
def test_a_kept_run_replays_to_the_same_result(name):
    kept = kept_runs()[name]
    assert replayed(kept["link"]) == kept["status"]


@every_mode
def test_every_version_of_the_rules_has_a_kept_run(setup):
    for mode in (setup.mode, *setup.mode.earlier):
        assert f"{name_of(setup)}-{mode.rules.version}" in kept_runs()
