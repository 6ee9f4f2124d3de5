import pytest

from games.cabinet.requests import Edit
from games.catalog import GAMES
from games.core.errors import CoinlessError
from games.engine.host import LinkOpened
from tests.cabinet.visits import lose_at_breakout
from tests.rig import FakeHost, Rig


def scenes_after(rig, *keys):
    names = []
    for key in keys:
        rig.press(key)
        names.append(rig.status["scene"])
    return names


def test_keys_alone_lead_from_the_lobby_into_play_and_back():
    rig = Rig()
    assert scenes_after(rig, "Enter", "Enter", "Escape") == ["title", "play", "pause"]
    assert scenes_after(rig, "ArrowDown", "Enter", "Escape") == ["pause", "stats", "pause"]
    assert scenes_after(rig, "ArrowDown", "Enter", "Escape") == ["pause", "title", "lobby"]


@pytest.mark.parametrize("screen", [((1280, 720), 1), ((1080, 2220), 3), ((2220, 1080), 3)])
def test_a_pointer_alone_leads_through_every_screen(screen):
    rig = Rig(host=FakeHost(*screen))
    for label, scene in [
        ("Breakout", "title"),
        ("Instructions", "instructions"),
        ("Close", "title"),
        ("Start game", "play"),
        ("Pause", "pause"),
        ("Stats", "stats"),
        ("Back", "pause"),
        ("Exit", "title"),
        ("Exit", "lobby"),
    ]:
        rig.click(label)
        assert rig.status["scene"] == scene


def test_a_press_that_slides_off_its_button_chooses_nothing():
    rig = Rig("game=breakout")
    rig.point("down", *rig.screen.menu.buttons[0].box.centre)
    rig.point("up", 0, 0)
    assert rig.status["scene"] == "title"


def test_instructions_turn_page_by_page_and_close_after_the_last():
    rig = Rig("game=breakout")
    rig.click("Instructions")
    assert scenes_after(rig, "Enter", "Enter", "Enter") == ["instructions"] * 2 + ["title"]


def test_leaving_pause_counts_down_before_the_run_goes_on():
    rig = Rig("game=breakout")
    rig.press("Enter", "KeyP")
    tick = rig.status["tick"]
    rig.press("KeyP")
    rig.wait(60)
    assert rig.status["tick"] == tick
    rig.wait(10)
    assert rig.status["tick"] > tick


def test_results_ignore_a_left_over_action_key_and_enter_plays_again():
    rig = Rig("game=breakout&seed=1")
    rig.press("Enter", "Space")
    rig.wait_for("results")
    assert scenes_after(rig, "Space", "Enter") == ["results", "play"]
    assert (rig.status["seed"], rig.status["outcome"]) == (1, None)


def test_m_mutes_and_f_fills_the_screen():
    rig = Rig()
    assert rig.host.tune == "lobby"
    rig.press("KeyM", "KeyF", "Enter")
    assert (rig.host.tune, rig.host.sounds, rig.host.fullscreen) == (None, [], True)


def test_the_address_follows_the_game_and_back_returns_to_the_lobby():
    rig = Rig()
    rig.click("Breakout")
    assert rig.host.address == "game=breakout&mode=arcade"
    rig.send(LinkOpened(""))
    assert (rig.status["scene"], rig.host.address) == ("lobby", "")


def test_a_link_opens_its_title_screen_and_fields_of_others_are_ignored():
    status = Rig("utm_source=chat&game=Breakout&mode=classic&seed=7").status
    assert [status[key] for key in ("scene", "game", "seed")] == ["title", "breakout", 7]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("game=pong", "no game 'pong'"),
        ("game=breakout&mode=zen", "no mode 'zen'"),
        ("game=breakout&seed=-1", "the seed '-1'"),
        ("game=breakout&seed=4294967296", "the seed '4294967296'"),
        ("game=" + "x" * 100_000, "no game 'xxx"),
    ],
    ids=range(5),
)
def test_a_bad_link_opens_the_lobby_and_says_why(link, cause):
    rig = Rig(link)
    assert rig.status["scene"] == "lobby"
    assert cause in rig.services.notices.text


def test_the_title_offers_both_modes_and_the_lobby_remembers_the_choice():
    rig = Rig("game=breakout&seed=7")
    classic = rig.screen.setup.mode
    rig.click("Arcade")
    arcade = rig.screen.setup.mode
    assert rig.host.address == "game=breakout&mode=arcade&seed=7"
    assert arcade.summary in rig.host.announced[-1]
    assert (arcade.summary, arcade.pages) != (classic.summary, classic.pages)
    later = Rig(host=FakeHost(storage=rig.host.storage))
    later.press("Enter")
    assert later.status["mode"] == "arcade"
    later.press("ArrowLeft")
    assert later.status["mode"] == "classic"


def test_each_mode_has_its_own_records():
    rig = Rig("game=breakout&seed=1")
    rig.press("Enter", "Space")
    rig.wait_for("results")
    rig.press("Escape")
    assert rig.services.saves.record(rig.screen.setup).totals.plays == 1
    rig.click("Arcade")
    assert rig.services.saves.record(rig.screen.setup).totals.plays == 0


@pytest.mark.parametrize("size", [(1280, 720), (360, 740)], ids=["wide", "tall"])
@pytest.mark.parametrize(
    "path", ["", "Exit", "More", "Records/Initials", "Customize", "Start game"]
)
def test_the_arrows_reach_every_button_and_skip_no_line(size, path):
    rig = Rig("game=crossing", FakeHost(size))
    for label in filter(None, path.split("/")):
        rig.click(label)
    rig.press(*["Escape"] * (path == "Start game"))
    menu, seen = rig.screen.menu, set()
    lines = {choice.box.centre[1] for choice in menu.buttons}
    for _ in menu.buttons if menu.is_list else lines:
        row = next(row for row in menu.rows if menu.focus in row)
        for _ in row if len(row) > 1 and not menu.is_list else ():
            seen.add(menu.focus)
            rig.press("ArrowRight")
        seen.add(menu.focus)
        rig.press("ArrowDown")
    assert seen == set(menu.buttons)


def test_a_screen_that_cannot_open_is_called_a_level_only_in_the_workshop():
    def refuse():
        raise CoinlessError("nothing can record")

    rig = lose_at_breakout(Rig("game=breakout&seed=1").follow("Start game"))
    rig.host.recorder = refuse
    rig.follow("More ways to share", "Clip")
    rig.router.ask(Edit(GAMES[0], "0" * 8))
    assert rig.services.notices.errors == [
        "That screen cannot be opened: nothing can record.",
        "That level cannot be opened: it has been deleted.",
    ]
