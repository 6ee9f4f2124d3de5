import pytest

from games.engine.aim import REST_TICKS, SLACK, Aim
from tools.hands import pointer_path


@pytest.mark.parametrize("seed", range(3))
def test_the_aim_is_never_far_from_the_pointer_and_is_on_it_at_rest(seed):
    path = list(map(round, pointer_path(seed, 5000, 256)))
    aim = Aim(path[0])
    for tick, x in enumerate(path):
        is_at_rest = set(path[max(tick - REST_TICKS, 0) : tick + 1]) == {x}
        assert abs(aim.follow(x) - x) <= (0 if is_at_rest else SLACK)


@pytest.mark.parametrize("to", [0, 98, 102, 511])
def test_a_pointer_that_sets_off_is_followed_on_the_same_tick(to):
    assert Aim(100).follow(to) == to
