"""The waves that Rush makes."""

import pytest

from games.core.rush import generated
from games.invaders.arcade.blueprint import BLUEPRINT, MARKS, MOST_ALIENS
from games.invaders.rush import generator
from games.invaders.rush.figures import FIGURES
from games.invaders.rush.generator import generate


def is_one_chain(cells):
    reached = cells[:1]
    for x, y in reached:
        reached += [c for c in cells if c not in reached and max(abs(c[0] - x), abs(c[1] - y)) == 1]
    return len(reached) == len(cells)


@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_is_symmetric_and_each_kind_stands_where_it_matters(name, monkeypatch):
    monkeypatch.setattr(generator, "FIGURES", {name: FIGURES[name]})
    for seed in range(80):
        draft = generated(generate, seed, (1, 2, 3, 5, 99)[seed % 5])
        cells = draft.find(MARKS)
        assert BLUEPRINT.faults(draft) == []
        assert len(cells) <= MOST_ALIENS
        assert all(row == row[::-1] for row in draft.rows)
        assert set(draft.find("wm")) <= set({cell.column: cell for cell in cells}.values())
        assert is_one_chain([cell for cell in draft.find("k") if cell.column <= 5])
        assert max(len({cell.column for cell in draft.find(kind)}) for kind in "cpb") >= 4


def test_the_first_wave_is_gentle_and_every_fourth_is_a_boss():
    for seed in range(20):
        drafts = [generated(generate, seed, level) for level in range(1, 10)]
        assert not drafts[0].find("wmjn")
        assert drafts[0].settings["dives"] == "0"
        assert [n for n, d in enumerate(drafts, 1) if d.settings["boss"] != "none"] == [4, 8]
        bombs = [int(draft.settings["bombs"]) for draft in drafts]
        assert bombs == sorted(bombs)
