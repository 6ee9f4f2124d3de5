from collections import Counter

from games.core.rng import Rng


def test_the_numbers_never_change():
    rng = Rng(7)
    assert [rng.below(1000) for _ in range(6)] == [137, 451, 998, 552, 445, 270]


def test_between_gives_both_ends_and_all_between_about_equally():
    rng = Rng(1)
    counts = Counter(rng.between(3, 7) for _ in range(5000))
    assert sorted(counts) == [3, 4, 5, 6, 7]
    assert all(900 < count < 1100 for count in counts.values())


def test_neighbouring_seeds_start_unalike():
    assert len({Rng(seed).below(100) for seed in range(100)}) > 55
