import pytest

from games.cabinet.setup import Setup
from games.engine.host import FileOpened, Key
from tests.cabinet.visits import FRIENDS_RUN, lose_at_breakout, visit

CHALLENGE = "game=leap&seed=7&beat=1200"
POND = FileOpened("pond.lvl", b"tree,24,48\ntree,1000,48")


def results():
    return lose_at_breakout(visit("game=breakout&seed=1").follow("Start game"))


@pytest.mark.parametrize("leave", [lambda rig: rig.click("Exit"), lambda rig: rig.back()])
def test_leaving_a_replay_of_ones_own_run_returns_to_its_results(leave):
    leave(rig := results().follow("Watch"))
    assert (rig.status["scene"], "digest" in rig.status) == ("results", False)


@pytest.mark.parametrize("leave", [lambda rig: rig.follow("Pause", "Exit"), lambda rig: rig.back()])
def test_a_race_starts_with_a_countdown_and_leaving_it_returns_to_the_replay(leave):
    rig = visit(FRIENDS_RUN).follow("Race")
    rig.wait(55)
    assert (rig.status["tick"], rig.host.address) == (0, FRIENDS_RUN)
    leave(rig)
    assert rig.status["scene"] == "replay"


def test_the_browsers_back_closes_one_screen_at_a_time():
    rig, scenes = visit("game=leap").follow("Start game", "Pause", "Settings", "Keys"), []
    while rig.host.depth:
        rig.back()
        scenes.append(rig.status["scene"])
    assert scenes == ["settings", "pause", "title", "lobby"]
    rig.follow("Settings").back()
    assert rig.status["scene"] == "lobby"


def test_racing_and_watching_by_turns_does_not_pile_up_screens():
    rig = results()
    for _ in range(8):
        rig.follow("Watch", "Race").wait(70)
        lose_at_breakout(rig)
    assert len(rig.router.screens) < 20


def with_challenge():
    return visit(CHALLENGE)


def with_own_level():
    (rig := visit()).send(POND)
    return rig


@pytest.mark.parametrize("open_title", [with_challenge, with_own_level])
def test_a_challenge_or_an_own_level_stays_until_it_is_put_away(open_title):
    rig = open_title()
    setup = rig.screen.setup
    assert setup.to_beat or setup.level
    for key in ("ArrowLeft", "ArrowRight"):
        rig.press(key)
        assert visit(rig.host.address, rig.host.storage).screen.setup == setup
    rig.wait_for("attract")
    rig.press("Space")
    assert rig.setup == setup
    rig.follow("Pause", "Exit")
    assert rig.screen.setup == setup
    rig.click("Put away")
    assert (rig.screen.setup, rig.host.address) == (Setup(setup.game), "game=leap")


def test_the_address_of_an_own_level_opens_it_on_another_device():
    rig = with_own_level()
    assert visit(rig.host.address).screen.setup.level.text == rig.screen.setup.level.text


def test_space_in_a_replay_pauses_whichever_button_has_the_focus():
    rig = visit(FRIENDS_RUN).follow("Watch")
    rig.press("ArrowDown", "ArrowDown", "Space")
    assert (rig.status["scene"], rig.screen.is_paused) == ("replay", True)


def test_initials_are_set_later_from_records_and_follow_the_letters_typed():
    rig = results().follow("Exit", "Records", "Initials")
    for code, text in (("KeyQ", "a"), ("KeyM", ","), ("Semicolon", "m"), ("KeyW", "z")):
        rig.send(Key(code, True, text), Key(code, False))
    rig.press("Enter")
    assert [entry.initials for entry in rig.screen.record.top] == ["AMZ"]


@pytest.mark.parametrize(
    "dismiss",
    [
        lambda rig: rig.press("Escape"),
        lambda rig: rig.push("B"),
        lambda rig: rig.click("Dismiss", 1),
    ],
)
def test_an_error_says_what_to_do_and_stays_until_it_is_dismissed(dismiss):
    rig = visit(FRIENDS_RUN[:-9])
    rig.wait(600, hertz=12)
    assert rig.services.notices.text.endswith("cut short. Ask for the link again, or pick a game.")
    dismiss(rig)
    assert (rig.status["scene"], rig.services.notices.text) == ("lobby", "")


@pytest.mark.parametrize(
    ("path", "data", "cause"),
    [
        (("More", "Settings", "Import save"), POND.data, "it is not a save"),
        (("More", "Settings", "Import save"), FRIENDS_RUN.encode(), "it is not a save"),
        (("More", "Settings", "Import save"), b'{"name": "other"}', "it is not a save"),
        (("More", "Open a replay", "Choose a file"), POND.data, "it is not a replay"),
        (("Load level",), FRIENDS_RUN.encode(), "it is not a level"),
        (("Load level",), POND.data, "cannot be opened"),
    ],
    ids=range(6),
)
def test_a_file_that_was_asked_for_must_be_of_that_kind_and_game(path, data, cause):
    rig = visit("game=pacman").follow(*path)
    screen = rig.screen
    rig.send(FileOpened("file", data))
    assert (rig.screen, cause in rig.services.notices.text) == (screen, True)


def test_all_of_a_levels_warnings_can_be_read():
    names = [f"boulder{letter}" for letter in "abcdefgh"]
    (rig := visit()).send(
        FileOpened("pond.lvl", POND.data + "".join(f"\n{n},1,2" for n in names).encode())
    )
    warnings, shown = rig.screen.setup.level.warnings, ""
    rig.click("Warnings")
    for _ in range(5):
        shown += " " + rig.screen.message
        rig.click("Next")
    assert len(warnings) > 3
    assert all(" ".join(warning.split()) in " ".join(shown.split()) for warning in warnings)
