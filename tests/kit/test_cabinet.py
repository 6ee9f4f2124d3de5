"""A game in one file stands in the arcade, with none of the optional parts or with all of them."""

import pytest

from games.cabinet.shell import IDLE_TICKS
from games.catalog import GAMES, all_games
from games.core.assets import ASSETS, ROOT
from games.kit.checks import TUNES
from games.kit.game import SOUNDS
from tests.rig import PHONES, FakeHost, Rig
from tools.endurance.monkey import Monkey, every_sight, let_loose, repeatable

SNAKE = ROOT / "examples" / "snake.py"
NOT_FOR_SNAKE = {"instructions", "medals", "ending"}
FULL = """
from coinless.kit import Controls, Game

class CatchTheRain(Game):
    size = (352, 128)
    aims = True
    button = "Catch"
    tune = "leap"
    instructions = "Stand under a drop, and catch it."
    version = 2

    def start(self):
        self.lives, self.x, self.drop = 3, 100, 0.5

    def advance(self, controls):
        self.x = self.x if controls.aim is None else controls.aim
        self.score += controls.act
        self.lives -= self.tick % 100 == 0
        self.outcome = None if self.lives else "lost"

    def draw(self, canvas):
        canvas.text(self.score, self.x / 3, self.drop, "Y", "centre")

    def autopilot(self):
        return Controls(act=True, aim=50)
"""


@pytest.fixture
def snake(monkeypatch):
    monkeypatch.setenv("COINLESS_GAMES", str(SNAKE))
    return all_games()[-1]


@pytest.fixture
def full(monkeypatch, tmp_path):
    (tmp_path / "rain.py").write_text(FULL)
    monkeypatch.setenv("COINLESS_GAMES", str(tmp_path / "rain.py"))
    return all_games()[-1]


def test_a_monkey_sees_every_screen_that_snake_has_and_breaks_nothing(snake):
    workshop = {"workshop", "editor", "new-level", "level"}
    wanted = every_sight([snake]) - workshop - NOT_FOR_SNAKE - {"daily game"}
    with repeatable(1):
        monkey = Monkey(FakeHost(), [snake], 1, spell_ticks=200)
        while (unseen := wanted - monkey.sights.keys()) and monkey.ticks < 60_000:
            let_loose(monkey, 500)
    assert not unseen


@pytest.mark.parametrize("screen", [((1280, 720), 1), *PHONES])
def test_snake_is_played_left_continued_and_recorded(snake, screen):
    rig = Rig(host=FakeHost(*screen), games=all_games()).follow("Snake")
    assert not {"Instructions", "Medals", "Workshop", "Customize"} & set(rig.labels())
    assert rig.host.tune is None
    rig.follow("Start game").wait(80)
    rig.press("ArrowUp", "Escape")
    later = Rig(host=FakeHost(*screen, storage=rig.host.storage), games=all_games())
    later.follow("Continue").wait_for("pause")
    assert later.status == rig.status
    later.press("Escape")
    later.wait_for("results")
    assert later.services.saves.record(later.setup).score == later.status["score"] >= 10


@pytest.mark.parametrize("screen", [((1280, 720), 1), *PHONES])
def test_six_cabinets_are_seen_without_scrolling(snake, screen):
    assert Rig(host=FakeHost(*screen), games=all_games()).screen.most_scroll == 0


def test_a_games_record_outlasts_a_visit_without_the_game(snake):
    rig = Rig("game=snake", games=all_games()).follow("Start game")
    rig.press("ArrowRight")
    rig.wait_for("results")
    without = Rig("game=leap", host=FakeHost(storage=rig.host.storage)).follow("Start game")
    without.services.settings.choose({"speed": "100%", "motion": "full"})
    without.shell.close()
    again = Rig(host=FakeHost(storage=rig.host.storage), games=all_games())
    assert again.services.saves.record(rig.setup).score == rig.status["score"] >= 10


def test_today_has_only_the_games_with_rush(snake):
    labels = Rig("today", games=all_games()).labels()
    shown = [game for game in all_games() if any(game.title in label for label in labels)]
    assert shown == list(GAMES)


def test_a_demo_passes_over_a_game_without_an_autopilot(snake):
    rig = Rig("game=snake", games=all_games())
    rig.wait(IDLE_TICKS // 5 + 5, hertz=12)
    assert rig.status["scene"] == "title"
    rig.follow("Exit").wait(IDLE_TICKS // 5 + 5, hertz=12)
    assert (rig.status["scene"], rig.status["game"]) == ("attract", "breakout")


def test_an_editors_address_opens_the_title_of_a_game_without_a_workshop(snake):
    assert Rig("game=snake&edit=0123abcd", games=all_games()).status["scene"] == "title"


def test_the_optional_parts_are_used_when_they_are_there(full):
    rig = Rig(games=all_games()).follow("Catch The Rain", "Instructions")
    assert "Stand under a drop" in " ".join(rig.shell.speech())
    assert rig.host.tune == "leap"
    rig.follow("Close").wait(IDLE_TICKS // 5 + 20, hertz=12)
    assert rig.status["scene"] == "attract"
    assert rig.status["score"] > 0
    with repeatable(1):
        let_loose(Monkey(FakeHost(), [full], 1, spell_ticks=100), 4000)


def test_the_kits_sounds_and_tunes_exist():
    files = [f"sounds/{name}" for name in SOUNDS.values()] + [f"music/{name}" for name in TUNES]
    assert [name for name in files if not (ASSETS / f"{name}.ogg").is_file()] == []
