import pytest

from tests.browser.probe import Probe


def history(page):
    """The fragment of each entry up to the current one."""
    return page.evaluate("""navigation.entries()
        .slice(0, navigation.currentEntry.index + 1)
        .map((entry) => new URL(entry.url).hash)""")


def wait_for_history(page, *fragments):
    page.wait_for_function(
        "([depth, hash]) => history.state === depth && location.hash === hash",
        arg=[len(fragments) - 1, fragments[-1]],
    )
    assert history(page) == list(fragments)


def go(probe, steps):
    """Move through the history as the player would, and give what the host reports."""
    probe.page.evaluate(
        """steps => new Promise((arrive) => {
            addEventListener("popstate", () => arrive(), { once: true });
            history.go(steps);
        })""",
        steps,
    )
    return probe.poll()


def test_following_the_game_piles_up_no_history_and_reports_nothing(probe):
    for game in ("a", "b", "c"):
        probe.run(f"host.set_address('game={game}', 1); host.set_address('game={game}&seed=1', 1)")
        assert history(probe.page) == ["", f"#game={game}&seed=1"]
        probe.run("host.set_address('')")
        wait_for_history(probe.page, "")
    probe.run("for each in ('a', 3), ('a', 2), ('', 0), ('b', 1): host.set_address(*each)")
    wait_for_history(probe.page, "", "#b")
    assert probe.poll() == []


def test_back_closes_one_level_at_a_time_and_forward_opens_a_link(probe):
    probe.run("host.set_address('a', 1); host.set_address('', 3)")
    for depth in (2, 1, 0):
        assert go(probe, -1) == [("WentBack", depth)]
        assert probe.page.evaluate("navigation.entries().length") == 4
    assert go(probe, 1) == [("LinkOpened", "a")]
    assert go(probe, 2) == [("LinkOpened", "")]
    assert go(probe, -3) == [("WentBack", 0)]


@pytest.mark.parametrize("depth", [0, 1, 3])
def test_after_a_reload_the_link_opens_and_the_history_falls_in_step(arcade, depth):
    probe = Probe(arcade).open("#game=a%20b")
    probe.run(f"host.set_address('game=a%20b', {depth})")
    arcade.reload()
    assert probe.poll() == [("LinkOpened", "game=a%20b")]
    probe.run("host.set_address('game=a%20b', 1)")
    wait_for_history(probe.page, "", "#game=a%20b")
    assert probe.poll() == []
    assert go(probe, -1) == [("WentBack", 0)]


def test_a_reload_with_no_link_returns_to_the_lobbys_entry(probe):
    probe.run("host.set_address('', 2)")
    probe.arcade.reload()
    wait_for_history(probe.page, "")
    assert probe.poll() == []


def test_the_entries_of_the_first_release_are_understood(probe):
    probe.page.evaluate(
        "history.replaceState('base', ''), history.pushState('over-lobby', '', '#a')"
    )
    probe.arcade.reload()
    assert probe.poll() == [("LinkOpened", "a")]
    probe.run("host.set_address('a', 2)")
    assert history(probe.page) == ["", "#a", "#a"]
    assert [go(probe, -1), go(probe, -1)] == [[("WentBack", 1)], [("WentBack", 0)]]


def test_an_edited_address_opens_its_link_with_the_lobby_behind_it(probe):
    for game, entries in (("a", 2), ("b", 4)):
        probe.page.evaluate(f"location.hash = 'game={game}'")
        assert probe.poll() == [("LinkOpened", f"game={game}")]
        probe.run(f"host.set_address('game={game}', 1)")
        assert history(probe.page)[-2:] == ["", f"#game={game}"]
        assert len(history(probe.page)) == entries


def test_a_browser_that_will_not_go_back_does_not_freeze_the_address(probe):
    probe.page.evaluate("() => { history.go = () => {}; }")
    probe.run("host.set_address('a', 2); host.set_address('b', 1)")
    probe.page.wait_for_function("location.hash === '#b'")
    probe.page.go_back()
    assert probe.poll() == [("WentBack", 0)]
