"""How each kind of death is shown to the player, in every mode."""

from typing import NamedTuple

from games.leap.pieces import Cause


class DeathStyle(NamedTuple):
    sound: str
    pose: str
    cry: str
    """The words that float up from the place."""
    verdict: str
    """The sentence that ends the game, if this was the last frog."""


DEATH_STYLES: dict[int, DeathStyle] = {
    Cause.BUS: DeathStyle("squash", "squashed", "Splat!", "You caught the bus,\nthe hard way."),
    Cause.RACECAR: DeathStyle("squash", "squashed", "Splat!", "The racecar was faster."),
    Cause.BIKE: DeathStyle("squash", "squashed", "Splat!", "A bike ran you down."),
    Cause.BULLDOZER: DeathStyle("shove", "squashed", "Pushed off!", "A bulldozer pushed you off."),
    Cause.WATER: DeathStyle("splash", "splash", "Splash!", "You fell in the water."),
    Cause.DIVE: DeathStyle("splash", "splash", "They dived!", "The turtles were under water."),
    Cause.EDGE: DeathStyle("splash", "splash", "Swept off!", "Your ride left without you."),
    Cause.FILLED_HOLE: DeathStyle("taken", "squashed", "Taken!", "That lily pad was taken."),
    Cause.TIME: DeathStyle("alarm", "late", "Time's up!", "You ran out of time."),
    Cause.SNAKE: DeathStyle("hiss", "poisoned", "Bitten!", "A snake was in the grass."),
    Cause.JAWS: DeathStyle("chomp", "eaten", "Wrong end!", "You rode the end with the teeth."),
    Cause.LURKER: DeathStyle("chomp", "eaten", "Snap!", "A crocodile got home first."),
}
"""The style of each `Cause`."""
