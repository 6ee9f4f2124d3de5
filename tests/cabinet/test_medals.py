import json
from pathlib import Path

import pytest

from games.cabinet.services import medals
from games.cabinet.services.saves.document import Result
from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.links.codec import write_run
from games.engine.host import FileOpened
from tests.cabinet.visits import visit
from tests.modes import piloted

BREAKOUT = GAMES[0]
ARCADE = "game=breakout&mode=arcade&seed=1"
BRONZE, SILVER, GOLD = BREAKOUT.medals["arcade"]


def ended_on(score, *path, storage=None, choices=None):
    rig = visit(ARCADE, storage)
    rig.services.settings.choose(choices or {})
    rig.follow(*path or ["Start game"]).press("Space")
    rig.wait(5)
    rig.world.score, rig.world.outcome = score, "lost"
    rig.session.close()
    rig.wait_for("results")
    rig.wait(60)
    return rig


def won(rig, mode_name="arcade"):
    return medals.medal_won(rig.services.saves, BREAKOUT, mode_name)


def said(rig):
    return " | ".join(rig.screen.speech())


def played_well(rig, ticks=6000):
    """The autopilot's controls go in where the player's would."""
    rig.wait(5)
    pilot = rig.setup.mode.new_autopilot(rig.world)
    for _ in range(ticks):
        rig.session.note_speed(rig.area.speed)
        rig.session.step(pilot.controls())
    return rig


@pytest.mark.parametrize(("score", "rank"), [(BRONZE - 1, 0), (BRONZE, 1), (SILVER, 2), (GOLD, 3)])
def test_a_score_earns_its_medal_for_good(score, rank):
    ended_on(score, storage=(storage := {}))
    assert won(visit(None, storage)) == rank


def test_the_results_tell_a_new_medal_and_its_look_once_and_then_the_nearest_goal():
    first = said(ended_on(BRONZE, storage=(storage := {})))
    assert "New medal Bronze" in first
    assert f"New look {BREAKOUT.load().looks[1].name}" in first
    second = said(ended_on(SILVER - 10, storage=storage))
    assert "New medal" not in second
    assert f"Silver at {SILVER:,}: 10 to go" in second


def test_practice_and_slowed_runs_earn_no_medal_and_are_shown_no_goal():
    for rig in (ended_on(GOLD, "More", "Practice"), ended_on(GOLD, choices={"speed": "90%"})):
        assert won(rig) == 0
        assert "medal" not in said(rig)
        assert "to go" not in said(rig)


def test_slowed_scores_that_fill_the_top_ten_take_no_medal_away():
    saves = (rig := ended_on(BRONZE)).services.saves
    for number in range(10):
        saves.count(Result(str(number), "breakout/arcade", GOLD, 1, 60, False, 50), "")
    assert won(visit(None, rig.host.storage)) == 1


def test_a_feat_is_kept_as_soon_as_it_is_done():
    rig = played_well(visit(ARCADE, storage := {}).follow("Start game"))
    done = medals.feats_done(visit(None, dict(storage)).services.saves, BREAKOUT)
    assert done
    assert {(done[0].words, ""), ("New feats", str(len(done)))} & {*rig.session.winnings.news()}


def test_practice_slowed_runs_and_watched_replays_earn_no_feat():
    slowed = visit(ARCADE)
    slowed.services.settings.choose({"speed": "90%"})
    watched = visit(write_run(piloted(Setup(BREAKOUT, "arcade"), 6000).recording)).follow("Watch")
    watched.press("End")
    watched.wait(300)
    assert watched.status["tick"] == 6000
    for rig in (
        played_well(visit(ARCADE).follow("More", "Practice")),
        played_well(slowed.follow("Start game")),
        watched,
    ):
        assert medals.stars_won(rig.services.saves, BREAKOUT) == 0


def test_a_released_save_earns_its_medals_when_it_is_first_loaded():
    save = json.loads((Path(__file__).parent.parent / "released/storage-1/save.json").read_bytes())
    (entry, *_) = next(iter(save["records"].values()))["top"]
    top = [
        entry | {"score": SILVER, "speed": 100},
        entry | {"score": GOLD, "speed": 50, "stamp": 1},
    ]
    save["records"] = {"breakout/arcade": {"top": top}}
    assert won(visit(None, {"save": json.dumps(save)})) == 2


def test_medals_and_feats_merge_on_import():
    there = played_well(visit(ARCADE).follow("Start game")).services.saves
    here = ended_on(GOLD)
    here.send(FileOpened("save.json", there.exported().encode()))
    assert won(here) == 3
    assert medals.feats_done(here.services.saves, BREAKOUT) == medals.feats_done(there, BREAKOUT)


def test_only_a_look_that_has_been_earned_can_be_worn():
    looks = BREAKOUT.load().looks
    rig = ended_on(SILVER).follow("Exit", "Medals", looks[1].name, "Walnut", looks[4].name, "Gold")
    assert "12 more" in said(rig)
    assert rig.services.settings.cabinet_colours(BREAKOUT) == medals.PAINTS[1].ramp
    assert rig.follow("Back", "Start game").view.look == looks[1].name


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_surprise_me_gives_another_playable_level_each_time(game):
    rig, drafts = visit(f"game={game.name}").follow("Workshop"), []
    for _ in range(2):
        editing = rig.follow("New level", "Surprise me", "Edit").screen.editing
        assert editing.is_playable
        drafts.append(editing.draft)
        rig.follow("Back")
    assert drafts[0] != drafts[1]


def test_a_medal_counts_under_any_version_of_the_rules_and_in_no_other_mode():
    rig = visit()
    for key in ("breakout/arcade-2", "breakout/arcade@", "own-12345678/breakout/arcade"):
        rig.services.saves.note_best(key, GOLD)
    assert won(rig) == 0
    rig.services.saves.note_best("breakout/arcade@12", SILVER)
    assert (won(rig), won(rig, "rush")) == (2, 0)


def test_one_star_is_not_stars():
    labels = visit("game=breakout").follow("Medals").labels()
    assert {"Hot dog: needs 1 star", "Walnut: needs 2 stars"} <= set(labels)
