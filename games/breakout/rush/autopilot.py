"""Plays Rush Breakout. The expert goes for tip shots, and anyone slower plays it safe."""

from games.breakout.arcade.autopilot import Autopilot
from games.breakout.pieces import PADDLE_KEY_SPEED
from games.breakout.rush.rules import is_on_tip


class RushPilot(Autopilot):
    def _preferred(self, places: list[int], ball_x: int) -> list[int]:
        """Keys may stop the paddle half a step out, so a place must be that far onto a tip."""
        paddle = self._world.paddle.box
        longer = paddle._replace(width=paddle.width + PADDLE_KEY_SPEED)
        on_tips = [
            place
            for place in places
            if is_on_tip(longer._replace(x=place - longer.width // 2), ball_x)
        ]
        return on_tips or places
