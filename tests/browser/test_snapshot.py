"""A return visit starts from a snapshot of Python, and from the ordinary files if that fails."""

import json

import pytest

from games.site.node import WEB, pinned
from tests.browser import snapshots

SECRET = "a-choice-of-this-player"


def test_pyodides_private_api_is_used_in_one_file_that_was_checked_against_the_pinned_version():
    private = (
        "_loadSnapshot",
        "_makeSnapshot",
        "makeMemorySnapshot",
        '"_api"',
        "._api",
        "._module",
    )
    users = {
        path.name
        for path in (WEB / "page").glob("*.js")
        if any(name in path.read_text(encoding="utf-8") for name in private)
    }
    assert users == {"python.js"}
    checked = f"checked against Pyodide {pinned('pyodide')}."
    assert checked in (WEB / "page/python.js").read_text(encoding="utf-8"), (
        "Run this file's tests and `make test-engines` on the new Pyodide, then name it there."
    )


@pytest.fixture
def returner(new_arcade):
    """A tab with a save of its own, which has stayed in the lobby until its snapshot was made."""
    arcade = new_arcade(service_workers="allow")
    save = {"version": 1, "records": {}, "choices": {"secret": SECRET}}
    keep = f"localStorage['coinless:save'] ??= {json.dumps(json.dumps(save))}"
    arcade.page.add_init_script(f"if (location.host) {keep}")
    arcade.open().page.wait_for_function(snapshots.IS_MADE, timeout=90_000)
    return arcade


def test_a_snapshot_is_used_holds_no_data_and_repeats_no_seed(returner):
    page, seeds = returner.page, set()
    assert page.evaluate(snapshots.holds("Coinless"))
    assert not page.evaluate(snapshots.holds(SECRET))
    for game in ("leap", "leap", "pacman"):
        page.goto("about:blank")
        returner.open(f"#game={game}&mode=rush").press("Enter")
        seeds.add(returner.wait_until("status.tick > 5")["seed"])
        assert page.evaluate(snapshots.WAS_USED)
    assert len(seeds) == 3
    returner.click("Pause", "Settings")
    returner.wait_for_scene("settings")


def test_whatever_is_wrong_with_a_snapshot_the_arcade_starts_and_makes_another(returner):
    page = returner.page
    page.evaluate(snapshots.SET_ASIDE)
    for harm, script in snapshots.HARMS.items():
        page.evaluate(snapshots.PUT_BACK)
        page.evaluate(script)
        assert returner.reload().status()["scene"] == "lobby", harm
        assert not page.evaluate(snapshots.WAS_USED), harm
    page.wait_for_function(snapshots.IS_MADE, timeout=90_000)
    assert returner.reload().page.evaluate(snapshots.WAS_USED)
    assert page.evaluate(snapshots.over_quota()) == "QuotaExceededError"
    assert page.evaluate(snapshots.NAMES) == []
    assert returner.reload().status()["scene"] == "lobby"
