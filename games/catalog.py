"""The games, in the order of the lobby. A new game is one folder, and its name here."""

from games.breakout.game import GAME as BREAKOUT
from games.crossing.game import GAME as CROSSING
from games.invaders.game import GAME as INVADERS
from games.leap.game import GAME as LEAP
from games.pacman.game import GAME as PACMAN

GAMES = (BREAKOUT, INVADERS, LEAP, CROSSING, PACMAN)
