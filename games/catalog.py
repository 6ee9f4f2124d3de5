"""The games, in the order of the lobby. A new game is one folder, and its name here."""

from games import breakout, crossing, invaders, leap, pacman

GAMES = (breakout.GAME, invaders.GAME, leap.GAME, crossing.GAME, pacman.GAME)
