"""How both modes are played on each device."""

from games.engine.buttons import Button
from games.engine.handling import Handling, Hint

HANDLING = Handling(
    Hint("{left} {right} move, {act} fires", "drag to move, tap to fire", "move it, click to fire"),
    "drag",
    (("Fire", Button.ACT),),
)
