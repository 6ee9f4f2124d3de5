"""All that a game in one file imports. See docs/tutorial.md and docs/drawing.md."""

from games.core.controls import Controls, Way
from games.core.things import Thing
from games.engine.gfx.sprite import Sprite
from games.kit.drawing import Canvas, sprite
from games.kit.game import Game

__all__ = ["Canvas", "Controls", "Game", "Sprite", "Thing", "Way", "sprite"]
