from games.breakout.arcade.blueprint import design_of
from games.breakout.rush.generator import LOWEST_ROW, generate
from games.core.rush import generated


def test_every_wall_is_small_mirrored_explosive_and_clear_of_the_paddle():
    for seed in range(900):
        level = 1 + seed % 6
        design = design_of(generated(generate, seed, level))
        assert all(len(row) == 15 and row == row[::-1] for row in design.rows)
        assert len(design.rows) <= LOWEST_ROW + 1
        assert 30 <= design.counts["blocks"] <= 85
        assert design.counts["bombs"] >= 2
        assert bool(design.counts["tough"]) == (level >= 2)
        assert bool(design.counts["steel"]) == (level >= 3)


def test_each_wall_has_another_backdrop_than_the_last_and_so_another_tune():
    scenes = [generated(generate, 5, level).settings["backdrop"] for level in range(1, 30)]
    assert all(map(str.__ne__, scenes, scenes[1:]))
