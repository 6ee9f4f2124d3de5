"""The player's shots, the weapons that a run of one colour earns, and the chain multiplier."""

from dataclasses import dataclass
from enum import IntEnum

from games.core.clock import seconds
from games.core.units import to_units
from games.invaders.arcade.aliens import Kind


class Weapon(IntEnum):
    BOLT = 0
    FAN = 1
    """Three shots that spread."""
    SHELL = 2
    """A shot that blows up the aliens beside the one that it hits."""
    LANCE = 3
    """A shot that goes through every alien in its way, shields and mirrors included."""


WEAPON_OF_KIND = {Kind.CHOMPER: Weapon.FAN, Kind.PEEPER: Weapon.SHELL, Kind.BOFFIN: Weapon.LANCE}
RUN_FOR_WEAPON = 4
WEAPON_TICKS = seconds(5)
RELOAD_TICKS = 19
"""Holding the button fires about as fast as three clicks a second."""
SHOT_SPEED, FAN_SPREAD = to_units(6), to_units(1)

LINKS_A_STEP, TOP_MULTIPLIER = 6, 8
MISS_LINKS = 2
CHAIN_TICKS = seconds(3)


@dataclass(slots=True)
class Shot:
    weapon: Weapon
    x: int
    y: int
    dx: int = 0


@dataclass(slots=True)
class Arsenal:
    weapon: Weapon = Weapon.BOLT
    ticks_left: int = 0
    earning: Weapon = Weapon.BOLT
    """The weapon that the present run of one colour leads to."""
    run: int = 0

    def fire(self, x: int, y: int) -> list[Shot]:
        spreads = (-FAN_SPREAD, 0, FAN_SPREAD) if self.weapon is Weapon.FAN else (0,)
        return [Shot(self.weapon, x, y, dx) for dx in spreads]

    def count(self, kind: Kind) -> bool:
        """Count an alien that was shot, and tell whether it earned a weapon.

        A kind without a weapon neither adds to a run nor ends it.
        """
        if self.ticks_left or kind not in WEAPON_OF_KIND:
            return False
        self.run = self.run + 1 if WEAPON_OF_KIND[kind] is self.earning else 1
        self.earning = WEAPON_OF_KIND[kind]
        if self.run == RUN_FOR_WEAPON:
            self.weapon, self.ticks_left, self.run = self.earning, WEAPON_TICKS, 0
        return self.ticks_left > 0

    def wear(self) -> None:
        if self.ticks_left:
            self.ticks_left -= 1
            if not self.ticks_left:
                self.weapon = Weapon.BOLT


@dataclass(slots=True)
class Chain:
    """Each hit adds a link. A bolt that misses costs two, and a pause costs a whole step."""

    links: int = 0
    ticks_left: int = 0

    @property
    def multiplier(self) -> int:
        return 1 + self.links // LINKS_A_STEP

    def add(self) -> bool:
        """Tell whether the multiplier rose."""
        before = self.multiplier
        self.links = min(self.links + 1, LINKS_A_STEP * TOP_MULTIPLIER - 1)
        self.ticks_left = CHAIN_TICKS
        return self.multiplier > before

    def lose(self, links: int) -> None:
        self.links = max(self.links - links, 0)

    def wear(self) -> None:
        if self.links:
            self.ticks_left -= 1
            if self.ticks_left <= 0:
                self.lose(LINKS_A_STEP)
                self.ticks_left = CHAIN_TICKS
