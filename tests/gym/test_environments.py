import subprocess
import sys
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import InvalidAction, ResetNeeded
from gymnasium.utils.env_checker import check_env

import coinless
from games.api.sources import chosen_setup
from games.gym.compact import compact
from games.gym.registry import NAMES

ROOT = Path(__file__).parents[2]
MODES = ("classic", "arcade", "rush")
EVERY_MODE = pytest.mark.parametrize(("name", "mode"), [(n, m) for n in NAMES for m in MODES])
SIZES = {"Breakout": 274, "Invaders": 265, "Leap": 48, "Crossing": 79, "PacMan": 234}


@pytest.fixture(autouse=True)
def _no_screen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


def make(name, **options):
    return gymnasium.make(f"coinless:Coinless/{name}-v0", **options)


def python(*arguments):
    done = subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def episode(env, seed):
    env.reset(seed=seed)
    env.action_space.seed(seed)
    steps = [env.step(env.action_space.sample())]
    while not any(steps[-1][2:4]):
        steps.append(env.step(env.action_space.sample()))
    return steps


@EVERY_MODE
def test_gymnasium_finds_no_fault(name, mode):
    with warnings.catch_warnings(action="error"):
        check_env(make(name, mode=mode).unwrapped)


@pytest.mark.parametrize("name", NAMES)
def test_gymnasium_finds_no_fault_in_pixels(name):
    env = make(name, mode="arcade", obs_type="pixels").unwrapped
    with warnings.catch_warnings(action="error"):
        check_env(env, skip_render_check=True, skip_close_check=True)


@EVERY_MODE
def test_the_last_info_has_a_link_that_replays_to_the_sum_of_the_rewards(name, mode):
    env = make(name, mode=mode, max_num_frames_per_episode=601)
    steps = episode(env, 3)
    *_, terminated, truncated, info = steps[-1]
    *_, end = coinless.replay(info["link"])
    assert (end.score, end.seed, end.is_bot) == (sum(step[1] for step in steps), 3, True)
    assert (terminated, truncated) == (end.outcome is not None, end.outcome is None)
    assert end.tick == info["episode_frame_number"]
    assert terminated or end.tick == 601
    assert not any("link" in step[4] for step in steps[:-1])
    assert all(step[0] in env.observation_space for step in steps)


@EVERY_MODE
def test_an_observation_has_the_documented_size_on_every_level(name, mode):
    size = 59 if (name, mode) == ("Breakout", "classic") else SIZES[name]
    setup = chosen_setup(NAMES[name], mode, "1", None)
    for level in range(1, min(setup.mode.rules.last_level, 13) + 1):
        world = setup._replace(start=level).new_run().world
        pilot = setup.mode.new_autopilot(world)
        for _ in range(30):
            world.step(pilot.controls())
        assert compact(NAMES[name], world).shape == (size,)


def test_breakout_shows_the_ball_on_its_paddle_and_then_in_flight():
    env = make("Breakout", frameskip=1)
    seen, _ = env.reset(seed=1)
    assert seen[:9] == pytest.approx([0.1, 1, 0.5, 44 / 256, 1, 0, 204.5 / 232, 0, 0])
    assert seen[9:].sum() == 50
    served, flown = env.step(1)[0], env.step(0)[0]
    assert (flown[5:7] - served[5:7]) * (256, 232) == pytest.approx(served[7:9] * 8, abs=1e-3)
    assert served[8] < 0


def test_pacmans_windows_agree_with_the_ways_that_are_open():
    for seen, *_ in episode(make("PacMan", max_num_frames_per_episode=400), 1):
        corridors, dots = seen[-162:].reshape(2, 9, 9)
        beside = [corridors[3, 4], corridors[4, 3], corridors[5, 4], corridors[4, 5]]
        assert list(seen[6:10]) == beside
        assert (corridors[4, 4], dots[4, 4]) == (1, 0)
        assert (dots <= corridors).all()


def test_the_invaders_map_shows_the_horde():
    seen, _ = make("Invaders").reset(seed=1)
    sky = seen[-210:].reshape(15, 14)
    assert (sky.any(axis=1).sum(), sky.any(axis=0).sum()) in [(5, 10), (5, 11), (4, 10), (4, 11)]


def test_a_frog_that_hops_only_onto_safe_footing_gets_further_than_one_that_does_not_look():
    def deaths(looks):
        env = make("Leap", mode="arcade", frameskip=6)
        seen, first = env.reset(seed=1)
        for _ in range(40):
            ahead = seen[-35:].reshape(5, 7)[2, 2:5]
            seen, *_, info = env.step(1 if not looks or (ahead == 1).all() else 0)
        return first["lives"] - info["lives"]

    assert deaths(looks=True) < deaths(looks=False)


def test_a_seed_settles_the_episodes_that_follow():
    def seeds(first):
        env = make("Leap")
        return [env.reset(seed=first)[1]["seed"], env.reset()[1]["seed"], env.reset()[1]["seed"]]

    assert seeds(5) == seeds(5)
    assert seeds(5)[0] == 5
    assert len({*seeds(5), *seeds(2**40)}) == 6


def test_actions_have_the_names_that_ale_py_gives_them():
    def meanings(name):
        return " ".join(make(name).unwrapped.get_action_meanings())

    assert meanings("Invaders") == "NOOP FIRE RIGHT LEFT RIGHTFIRE LEFTFIRE"
    assert meanings("PacMan") == "NOOP UP RIGHT LEFT DOWN"


@pytest.mark.parametrize("kind", ["sync", "async"])
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.filterwarnings("ignore:.*use of fork")
def test_a_vector_plays_as_single_environments_do(name, kind):
    options = {"mode": "arcade", "max_num_frames_per_episode": 8}
    envs = gymnasium.make_vec(f"coinless:Coinless/{name}-v0", 2, kind, **options)
    single = make(name, **options)
    envs.reset(seed=10)
    single.reset(seed=11)
    for action in (1, 2):
        seen, _, _, truncated, infos = envs.step(np.array([0, action]))
        alone, *_, info = single.step(action)
    ticks = envs.step(np.array([0, 0]))[4]["episode_frame_number"]
    envs.close()
    assert (seen[1] == alone).all()
    assert (truncated.all(), infos["link"][1], list(ticks)) == (True, info["link"], [0, 0])


def test_pixels_are_the_games_own_picture():
    env = make("Breakout", obs_type="pixels", render_mode="rgb_array")
    seen, _ = env.reset(seed=1)
    picture = np.asarray(env.unwrapped.game.picture())
    assert (abs(seen.astype(int) - picture) > 2).mean() < 0.01
    assert (env.render() == seen).all()
    assert (env.step(2)[0] != seen).any()


def test_a_players_level_has_the_spaces_of_its_mode(tmp_path):
    (tmp_path / "tiny.lay").write_text("%%%%%%%\n%P...G%\n%%%%%%%\n")
    for obs_type in ("compact", "pixels"):
        env = make("PacMan", level=tmp_path / "tiny.lay", obs_type=obs_type)
        assert env.observation_space == make("PacMan", obs_type=obs_type).observation_space
        assert env.reset(seed=1)[0] in env.observation_space
    *_, info = episode(make("PacMan", level=tmp_path / "tiny.lay"), 1)[-1]
    *_, end = coinless.replay(info["link"])
    assert (end.score, end.outcome is None) == (info["score"], False)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"mode": "easy"}, "easy"),
        ({"obs_type": "depth"}, "obs_type is 'depth'"),
        ({"frameskip": 0}, "frameskip is 0"),
        ({"frameskip": (2, 5)}, "whole number"),
        ({"max_num_frames_per_episode": 1.5}, "max_num_frames_per_episode is 1.5"),
        ({"level": 3}, "file or link"),
        ({"level": "missing.txt"}, "missing.txt"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(coinless.CoinlessError, match=cause):
        make("Breakout", **options)


@pytest.mark.parametrize("action", [-1, 5, 1.0, "UP", None, np.array([1, 2])])
def test_a_bad_action_is_refused_with_those_that_are_taken(action):
    env = make("Leap").unwrapped
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset()
    with pytest.raises(InvalidAction, match=r"4 \(DOWN\)"):
        env.step(action)


@pytest.mark.parametrize("imports", ["gymnasium", "coinless, gymnasium"])
def test_either_module_may_be_imported_first_and_neither_brings_pygame(imports):
    code = "e = gymnasium.make('coinless:Coinless/Leap-v0'); e.reset(); e.step(1)"
    assert (
        python("-c", f"import sys, {imports}; {code}; print('pygame' in sys.modules)") == "False\n"
    )


def test_coinless_needs_no_gymnasium():
    hide = "import sys; sys.modules.update(gymnasium=None, numpy=None)"
    assert python("-c", f"{hide}; import coinless; print(coinless.start('leap').tick)") == "0\n"


def test_the_example_learns_to_beat_random_play():
    lines = python("-m", "examples.learn", "--generations", "1", "--seed", "1").splitlines()
    random, learnt = (float(line.split(": ")[1].split()[0]) for line in lines[:2])
    assert learnt > 10 * random
    assert coinless.replay(lines[2].split("'")[1]).is_bot
