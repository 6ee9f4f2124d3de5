import random

import pytest

from games.engine.gfx.palette import BLUE, GREEN
from games.pacman.board import Board
from games.pacman.masonry import REACH, Mason, Theme


def site_of(cells):
    rim = ("x" * (len(cells[0]) + 2 * REACH),) * REACH
    return Board((*rim, *("".join(row).center(len(rim[0]), "x") for row in cells), *rim))


@pytest.mark.parametrize("seed", range(3))
def test_a_site_that_is_repainted_after_each_stroke_looks_as_if_painted_afresh(seed):
    chance, mason = random.Random(seed), Mason()
    cells = [chance.choices("#@@xoE", k=20) for _ in range(12)]
    for stroke in range(40):
        x, y, mark = chance.randrange(20), chance.randrange(12), chance.choice("#@xoE")
        for column in (x, 19 - x)[: 1 + stroke % 2]:
            cells[y][column] = mark
        site, theme = site_of(cells), Theme(BLUE if stroke < 30 else GREEN)
        assert mason.paint(site, theme).pixels == Mason().paint(site, theme).pixels
