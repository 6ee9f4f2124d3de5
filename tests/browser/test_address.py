from tests.browser.probe import Probe


def history(page):
    """The fragment of each entry up to the current one."""
    return page.evaluate("""navigation.entries()
        .slice(0, navigation.currentEntry.index + 1)
        .map((entry) => new URL(entry.url).hash)""")


def wait_for_fragment(page, fragment):
    page.wait_for_function("fragment => location.hash === fragment", arg=fragment)


def test_following_the_game_piles_up_no_history_and_opens_no_link(probe):
    for game in ("a", "b", "c"):
        probe.run(f"host.set_address('game={game}'); host.set_address('game={game}&seed=1')")
        assert history(probe.page) == ["", f"#game={game}&seed=1"]
        probe.run("host.set_address('')")
        wait_for_fragment(probe.page, "")
    probe.run("for fragment in ('game=a', '', 'game=b'): host.set_address(fragment)")
    wait_for_fragment(probe.page, "#game=b")
    assert probe.poll() == []
    assert history(probe.page) == ["", "#game=b"]
    assert probe.page.evaluate("navigation.entries().length") == 2


def test_back_from_a_link_leads_to_the_lobby_even_after_a_reload(arcade):
    probe = Probe(arcade).open("#game=a%20b")
    for _ in range(2):
        assert probe.poll() == [("LinkOpened", "game=a%20b")]
        probe.run("host.set_address('game=a%20b')")
        assert history(probe.page) == ["", "#game=a%20b"]
        probe.page.go_back()
        assert probe.poll() == [("LinkOpened", "")]
        probe.page.go_forward()
        assert probe.poll() == [("LinkOpened", "game=a%20b")]
        arcade.reload()


def test_an_edited_address_opens_its_link_with_the_lobby_behind_it(probe):
    for game, entries in (("a", 2), ("b", 4)):
        probe.page.evaluate(f"location.hash = 'game={game}'")
        assert probe.poll() == [("LinkOpened", f"game={game}")]
        probe.run(f"host.set_address('game={game}')")
        assert history(probe.page)[-2:] == ["", f"#game={game}"]
        assert len(history(probe.page)) == entries
