"""Any of the five games as a Gymnasium environment. See docs/gym.md."""

from numbers import Integral
from os import PathLike
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from gymnasium.error import InvalidAction, ResetNeeded
from gymnasium.spaces import Box, Discrete
from numpy.typing import NDArray

from games.api.game import Game, moves_of
from games.api.sources import chosen_setup
from games.core.clock import TICKS_PER_SECOND, seconds
from games.core.controls import Scheme
from games.core.errors import CoinlessError
from games.core.rng import SEEDS
from games.core.run import Recording, Run
from games.core.tape import Tape
from games.gym.compact import compact
from games.hosts.address import site_address

if TYPE_CHECKING:
    from games.gym.camera import Camera

Observation = NDArray[Any]
Info = dict[str, Any]

OBS_TYPES = {"compact": "compact", "pixels": "pixels", "ram": "compact", "rgb": "pixels"}
"""The last two are ale-py's names."""
RENDER_MODES = ["human", "rgb_array"]
EPISODE_TICKS = seconds(30 * 60)


def _actions_of(scheme: Scheme) -> list[tuple[str | None, bool]]:
    """Each action's `move` and `act`, in the order that ale-py gives to those of the same name."""
    moves = [move for move in ("up", "right", "left", "down") if move in moves_of(scheme)]
    acts = (False, True) if scheme.acts else (False,)
    return [*((None, act) for act in acts), *((move, act) for act in acts for move in moves)]


def _count(name: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < 1:
        raise CoinlessError(f"{name} is {value!r}, but must be a whole number from 1")
    return int(value)


def _check_choice(name: str, value: object, choices: list[Any]) -> None:
    if value not in choices:
        raise CoinlessError(f"{name} is {value!r}, but can be only {', '.join(map(repr, choices))}")


class CoinlessEnv(gymnasium.Env[Observation, Any]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": TICKS_PER_SECOND}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        mode: str | None = None,
        level: str | PathLike[str] | None = None,
        obs_type: str = "compact",
        frameskip: int = 4,
        max_num_frames_per_episode: int = EPISODE_TICKS,
        render_mode: str | None = None,
    ) -> None:
        _check_choice("obs_type", obs_type, list(OBS_TYPES))
        _check_choice("render_mode", render_mode, [None, *RENDER_MODES])
        site_address()  # A bad address is refused now, and not at the end of an episode.
        self._frameskip = _count("frameskip", frameskip)
        self._most_ticks = _count("max_num_frames_per_episode", max_num_frames_per_episode)
        self._setup = chosen_setup(game, mode, None, level)
        self._rules = self._setup.mode.rules
        self._actions = _actions_of(self._rules.scheme)
        self._has_pixels = OBS_TYPES[obs_type] == "pixels"
        self._playing: tuple[Game, Run] | None = None
        self._camera: Camera | None = None
        if self._has_pixels or render_mode:
            from games.gym import camera

            self._camera = camera.Camera(self._setup, has_window=render_mode == "human")

        self.render_mode = render_mode
        self.metadata = self.metadata | {"render_fps": TICKS_PER_SECOND / self._frameskip}
        self.action_space = Discrete(len(self._actions))
        if self._camera and self._has_pixels:
            width, height = self._camera.size
            self.observation_space = Box(0, 255, (height, width, 3), np.uint8)
        else:
            shape = compact(game, self._setup.new_run().world).shape
            self.observation_space = Box(-1, 1, shape, np.float32)

    @property
    def game(self) -> Game:
        """The episode's game, for its `things()`, `copy()` and `link()`."""
        return self._episode()[0]

    def get_action_meanings(self) -> list[str]:
        return [(move or "").upper() + "FIRE" * act or "NOOP" for move, act in self._actions]

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """A seed that a link can hold is the game's own, as in `coinless.start`."""
        super().reset(seed=seed)
        if seed is None or seed not in SEEDS:
            seed = int(self.np_random.integers(SEEDS.stop))
        recording = Recording(self._rules, seed, Tape(), self._setup.level)
        run = self._camera.film(recording) if self._camera else Run(recording)
        self._playing = (Game(self._setup, run), run)
        return self._observe(run), _info(run) | {"seed": seed}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        game, run = self._episode()
        move, act = self._meaning(action)
        world, score = run.world, run.world.score
        if ticks := min(self._frameskip, self._most_ticks - world.tick):
            game.step(move, act=act, ticks=ticks)
        terminated = world.outcome is not None
        truncated = not terminated and (game.is_over or world.tick >= self._most_ticks)
        info = _info(run)
        if terminated or truncated:
            info["link"] = game.link()
        return self._observe(run), float(world.score - score), terminated, truncated, info

    def render(self) -> Any:
        """The window of the `human` mode shows every tick by itself."""
        if self._camera and self.render_mode == "rgb_array":
            self._episode()
            return self._camera.frame()
        return None

    def close(self) -> None:
        if self._camera:
            self._camera.close()

    def _episode(self) -> tuple[Game, Run]:
        if self._playing is None:
            raise ResetNeeded("call reset() first, to begin an episode")
        return self._playing

    def _meaning(self, action: Any) -> tuple[str | None, bool]:
        try:
            if (index := action.__index__()) >= 0:
                return self._actions[int(index)]
        except (AttributeError, TypeError, IndexError):
            pass
        taken = ", ".join(f"{at} ({name})" for at, name in enumerate(self.get_action_meanings()))
        raise InvalidAction(f"the action is {action!r}, but can be only {taken}")

    def _observe(self, run: Run) -> Observation:
        if self._camera and self._has_pixels:
            return self._camera.frame()
        return compact(self._rules.game, run.world)


def _info(run: Run) -> Info:
    world = run.world
    return {
        "score": world.score,
        "lives": world.lives,
        "level": world.level,
        "episode_frame_number": world.tick,
    }
