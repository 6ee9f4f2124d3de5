from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.controls import ALL_WAYS, Controls, Way
from games.core.digest import digest
from games.core.errors import ControlsError
from games.core.links.codec import write_run
from tests.modes import SETUPS, replayed

BREAKOUT, LEAP = Setup(GAMES[0], seed=1), Setup(GAMES[2], seed=1)


@pytest.mark.parametrize(
    ("setup", "controls", "cause"),
    [
        (BREAKOUT, Controls(aim=600), "aim is 600, but must be a whole number from 0 to 511"),
        (BREAKOUT, Controls(aim=-1), "aim is -1"),
        (BREAKOUT, Controls(aim=5.0), "aim is 5.0"),
        (BREAKOUT, Controls(Way.LEFT, aim=5), "aim and held cannot be set together"),
        (BREAKOUT, Controls(Way.UP), "can be only None, Way.LEFT, Way.RIGHT"),
        (BREAKOUT, Controls(act="yes"), "act is 'yes', but can be only False or True"),
        (LEAP, Controls(Way.UP), "held is .*, but can be only None$"),
        (LEAP, Controls(act=True), "act is True, but can be only False$"),
        (LEAP, Controls(aim=5), "aim is 5, but can be only None"),
    ],
)
def test_controls_that_a_link_could_not_hold_are_refused_and_change_nothing(setup, controls, cause):
    run = setup.new_run()
    with pytest.raises(ControlsError, match=cause):
        run.step(controls)
    assert (run.world.tick, run.tape.ticks) == (0, 0)


ways = st.sampled_from([None, None, None, *ALL_WAYS])
any_controls = st.builds(Controls, ways, ways, st.booleans(), st.none() | st.integers(-50, 700))


@given(st.sampled_from(SETUPS), st.lists(any_controls, min_size=30, max_size=80))
def test_whatever_a_run_accepts_replays_from_its_link(setup, offers):
    run = setup._replace(seed=1).new_run()
    for controls in offers * 3:
        with suppress(ControlsError):
            run.step(controls)
    assert replayed(write_run(run.recording))["digest"] == digest(run.world)
