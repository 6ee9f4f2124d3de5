import pytest

from games.core.rush import generated
from games.pacman.arcade.layout import layout_of
from games.pacman.board import distances_from
from games.pacman.rush.generator import generate

DRAFTS = [generated(generate, seed, 1 + seed % 10) for seed in range(150)]


@pytest.fixture(scope="module")
def layouts():
    return [layout_of(draft) for draft in DRAFTS]


def test_mazes_are_symmetric_and_of_one_size():
    for draft in DRAFTS:
        assert (len(draft.rows), {len(row) for row in draft.rows}) == (19, {28})
        assert all(row == row[::-1] for row in draft.rows)


def test_corridors_are_one_cell_wide_and_join_up_without_a_dead_end(layouts):
    for layout in layouts:
        ways = layout.board.corridors
        assert all(len(exits) > 1 for exits in ways.values())
        assert not any({(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= ways.keys() for x, y in ways)
        assert len(distances_from(layout.start_cells[0], ways)) == len(ways)


def test_a_maze_is_short_and_has_a_lair_a_tunnel_fruit_and_four_power_dots(layouts):
    for layout in layouts:
        assert all((layout.porch_cells, layout.board.mouths, layout.fruit_cells))
        assert len(layout.power_dots) == 4
        assert 80 <= len(layout.dots) <= 140
