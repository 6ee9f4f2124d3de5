"""What every game's Rush promises. `python -m tools.rush` plays many more seeds."""

import pytest

from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.controls import IDLE
from games.core.links.codec import write_run
from games.core.rush import RUSH, RUSH_TICKS
from games.core.workshop.text import draft_from, write_draft
from games.engine.gfx.font import text_width
from games.engine.prizes import LOOK_SIZE
from tools.hands import by_keys, by_pointer, pointer_path
from tools.rush import level_of, try_seed

RUSHES = [game for game in GAMES if RUSH in game.mode_names]
pytestmark = pytest.mark.parametrize("game", RUSHES, ids=lambda game: game.name)


def test_no_two_first_levels_are_alike(game):
    firsts = [level_of(game, seed, 1) for seed in range(200)]
    assert len({(draft.rows, *draft.settings.items()) for draft in firsts}) == 200


def test_generated_levels_are_faultless_workshop_levels(game):
    blueprint = game.load().workshop.blueprint
    for seed in range(200):
        draft = level_of(game, seed, 1 + seed % 12)
        assert blueprint.faults(draft) == []
        assert draft_from(blueprint, write_draft(blueprint, draft)) == draft


def test_the_autopilot_clears_the_first_level_and_its_controls_suit_no_other_seed(game):
    cleared, shares = zip(*(try_seed(game, seed) for seed in range(3)), strict=True)
    assert all(cleared)
    assert sorted(shares)[1] < 0.5


def test_a_run_that_is_left_alone_ends_in_time(game):
    world = Setup(game, RUSH, 1).new_run().world
    for _ in range(RUSH_TICKS):
        world.step(IDLE)
    assert world.outcome


def test_a_whole_run_by_a_busy_hand_fits_in_a_message(game):
    setup = Setup(game, RUSH, 4_000_000_000)
    scheme, recording = setup.mode.rules.scheme, setup.new_run().recording
    tapes = [by_keys(scheme, 1, RUSH_TICKS)]
    if scheme.aims:
        path = pointer_path(1, RUSH_TICKS, 256)
        tapes += [by_pointer(scheme, path, 15, is_finger) for is_finger in (False, True)]
    room_for_address = 100
    for tape in tapes:
        assert len(write_run(recording._replace(tape=tape))) <= 2000 - room_for_address


def test_each_mode_has_rising_medals(game):
    for mode_name in game.mode_names:
        bronze, silver, gold = game.medals[mode_name]
        assert 0 < bronze < silver < gold


def test_there_are_five_feats_and_five_looks_that_fit_their_places(game):
    feats, looks = game.load().feats, game.load().looks
    assert len({feat.key for feat in feats}) == len(feats) == 5
    assert all(text_width(feat.words) <= 220 for feat in feats)
    pictures = [look.picture() for look in looks]
    assert len({picture.pixels for picture in pictures}) == len(looks) == 5
    assert all(each.width <= LOOK_SIZE[0] and each.height <= LOOK_SIZE[1] for each in pictures)
