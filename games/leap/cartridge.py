"""Shadow Leap's parts, put together for the cabinet. Those that only a run needs wait for one."""

from games.engine.game import Autopilot, Cartridge, Mode
from games.engine.speaker import Speaker
from games.engine.view import View
from games.leap import art, guide
from games.leap.arcade.mode import MODE as ARCADE
from games.leap.rules import LEVELS, SCHEME, Leap, new_game


def _new_view(world: Leap, speaker: Speaker) -> View[Leap]:
    from games.leap.scene import LeapView

    return LeapView(world, speaker)


def _new_pilot(world: Leap) -> Autopilot:
    from games.leap import autopilot

    return autopilot.Autopilot(world)


CARTRIDGE = Cartridge(
    modes={
        "classic": Mode(
            new_game,
            _new_view,
            _new_pilot,
            SCHEME,
            guide.HANDLING,
            guide.PAGES,
            "Two levels, and no clock",
            levels=LEVELS,
        ),
        "arcade": ARCADE,
    },
    logo=art.marquee,
    poster=guide.poster,
)
