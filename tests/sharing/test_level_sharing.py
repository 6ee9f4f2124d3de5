"""Levels on their way out of one arcade and into another."""

import json

import pytest

from games.cabinet.requests import FollowLink, OpenWorkshop, Remix
from games.cabinet.router import Router
from games.cabinet.services import sharing
from games.cabinet.services.links import read_level, read_replay, write_level
from games.cabinet.services.rivalry import Standing
from games.cabinet.services.sharing import Sendable
from games.catalog import GAMES
from games.cli import main
from games.core.links.codec import write_run
from games.engine.host import FileOpened, LinkOpened
from tests.cabinet.visits import FRIENDS_RUN, continued, lose_at_breakout, visit
from tests.modes import piloted
from tests.sharing.levels import CLEARED, LEAP, long_text, opened, wall, wall_text

LINK = write_level(CLEARED)


def dropped(text, link=None, storage=None):
    (rig := visit(link, storage)).send(FileOpened("dropped.txt", text.encode()))
    return rig


def test_a_link_opens_a_title_that_tells_of_the_level_and_stays_in_the_address():
    rig = visit(LINK)
    assert rig.screen.speech()[2:] == ["Moat, by ZOE", "★ Cleared by its maker", "Beat 8,640"]
    rig.wait()
    assert rig.host.address == LINK
    assert not [key for key in rig.host.storage if "level" in key]
    assert rig.follow("Start game").setup == CLEARED


def test_share_level_passes_the_link_on():
    ((words, link),) = visit(LINK).follow("Share level").host.shared
    assert (
        words == '"Moat" is a level for Breakout by ZOE. Its maker cleared it with 8,640. Beat it:'
    )
    assert link == f"https://example.test/coinless/#{LINK}"


@pytest.mark.parametrize("name", ["#run=2-1-", "#level=1-1-", "a&run=", '"records":{', "<b>é"])
def test_no_name_is_taken_for_a_link_or_a_save(name):
    sender = dropped(wall_text(name)).follow("Share level")
    message = " ".join(sender.host.shared[0])
    pasted = visit()
    pasted.router.ask(FollowLink(message))
    assert pasted.screen.setup.level.name == dropped(message).screen.setup.level.name == name


@pytest.mark.parametrize(("label", "kind"), [("Remix", Remix), ("Workshop", OpenWorkshop)])
def test_the_title_leads_to_the_workshop(monkeypatch, label, kind):
    asked = []
    monkeypatch.setattr(Router, "ask", spying_on(kind, asked))
    visit(LINK).click(label)
    assert [request.setup for request in asked] == [CLEARED]


def spying_on(kind, asked, ask=Router.ask):
    return lambda router, request: (
        asked.append(request) if isinstance(request, kind) else ask(router, request)
    )


@pytest.mark.parametrize(
    "link", ["game=leap&level=3", "level=3&game=leap", "level=3&a=b&game=leap"]
)
def test_a_link_to_a_game_ignores_a_field_called_level(link):
    rig = visit(link)
    assert (rig.status["game"], rig.services.notices.text) == ("leap", "")


def test_a_cut_link_says_so_in_the_lobby():
    rig = visit(LINK[:-9])
    assert rig.status["scene"] == "lobby"
    assert "cut short" in rig.services.notices.text


def test_a_faulty_file_that_names_its_format_gets_that_games_error():
    text = dropped("format: breakout 1\n?", "game=leap").services.notices.text
    assert "line 2: '?' at column 1 is not a piece" in text
    assert "no game 'pong'" in dropped("format: pong 1").services.notices.text


def test_a_long_level_goes_as_a_file_and_its_link_leaves_a_loaded_file_alone():
    sender = dropped(long_text(1)).follow("Share level")
    ((name, file),) = sender.host.files.items()
    assert (name, sender.host.shared) == ("leap-dropped-txt-link.txt", [])
    rig = dropped(long_text(2))
    storage, own_address, own = rig.host.storage, rig.host.address, rig.host.storage["level-leap"]
    rig.send(LinkOpened(file.partition("#")[2]))
    rig.wait()
    assert storage["level-leap"] == own
    assert visit(rig.host.address, storage).screen.setup.level.text == long_text(1)
    assert visit(own_address, storage).screen.setup.level.text == long_text(2)
    assert dropped(file).screen.setup.level.text == long_text(1)
    assert "not on this device" in visit(own_address).services.notices.text


def test_a_challenge_on_a_level_is_a_level_link():
    rig = lose_at_breakout(visit(write_level(wall())).follow("Start game"))
    ((_, link),) = rig.follow("More ways to share", "Challenge link").host.shared
    setup = read_level(GAMES, link)
    assert (setup.level, setup.seed) == (wall().level, rig.session.run.recording.seed)
    assert (setup.to_beat, setup.challenger.is_maker) == (rig.world.score, False)


def test_a_long_run_on_a_level_falls_back_to_a_challenge(monkeypatch):
    rig, run = visit(), Sendable(wall(), piloted(wall(), 3000).recording, Standing(50, 3000))
    rig.services.sharing.send(run)
    monkeypatch.setattr(sharing, "LONGEST_MESSAGE", len(" ".join(rig.host.shared.pop())) - 1)
    rig.services.sharing.send(run)
    assert read_level(GAMES, rig.host.shared[0][1]).to_beat == 50


def test_a_run_on_a_level_is_raced_and_answered():
    rig = visit(write_run(piloted(wall(), 300).recording)).follow("Race")
    rig.wait(240)
    lose_at_breakout(rig)
    rig.click(next(label for label in rig.labels() if label.startswith(("Send", "Share"))))
    assert read_replay(GAMES, rig.host.shared[0][1])[0].level == wall().level


def test_a_continued_run_still_answers_the_maker():
    rig = visit(LINK).follow("Start game")
    rig.press("Space")
    rig.wait(30)
    rig.back()
    assert continued(LINK, rig.host.storage).setup == CLEARED


def test_the_commands_take_the_link_that_link_prints(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("COINLESS_URL", "https://example.test/arcade")
    (level := tmp_path / "1.lvl").write_text(LEAP.level.text)
    assert main(["link", "leap", str(level)]) == 0
    link = capsys.readouterr().out
    assert link == f"https://example.test/arcade/#{write_level(LEAP)}\n"
    (held := tmp_path / "link.txt").write_text(link)
    for source in (str(level), link, str(held)):
        assert main(["check", "leap", source]) == 0
        assert json.loads(capsys.readouterr().out)["counts"] == LEAP.level.plan.counts
    assert main(["demo", "breakout", "--level", LINK, "--ticks", "5"]) == 0
    run = read_replay(GAMES, capsys.readouterr().out)[1]
    assert (run.level, run.seed) == (CLEARED.level, 7)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "pacman", "--level", LINK], "its level is for Breakout, not PacMan"),
        (["play", "breakout", "--mode", "classic", "--level", LINK], "use --mode arcade"),
        (["check", "breakout", LINK[:-3]], "that link cannot be opened: it has been cut short"),
        (["check", "invaders", FRIENDS_RUN], "coinless watch"),
        (["watch", LINK], "coinless play breakout --level"),
        (["verify", LINK], "coinless play breakout --level"),
    ],
    ids=range(6),
)
def test_a_command_says_what_to_do_with_the_wrong_link(capsys, arguments, cause):
    assert main(arguments) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_a_title_shows_the_level_that_came_and_not_the_games_own():
    rig = visit(LINK)
    assert rig.screen.speech()[1] == "Arcade: Plays this level"
    other = opened("breakout", "wall.txt", wall_text().replace("R", "B"))
    links = (LINK, LINK, write_level(CLEARED._replace(level=other.level)))
    pictures = [{bytes(rgba) for *_, rgba in visit(link).host.images.values()} for link in links]
    assert pictures[0] == pictures[1] != pictures[2]
    assert rig.follow("Put away").screen.speech()[1] == "Arcade: 14 walls, capsules, bombs"
