"""The powers, and the capsules that bring them."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from games.breakout.pieces import COURT
from games.core.box import Box
from games.core.rng import Rng
from games.core.units import to_units

CAPSULE_SIZE = (to_units(20), to_units(12))
CAPSULE_SPEED = to_units(1)
BLOCKS_PER_CAPSULE = (5, 9)


class Power(Enum):
    """What a capsule holds. The first levels each add one, in this order."""

    WIDE = "wide"
    TRIPLE = "triple"
    LASER = "laser"
    SLOW = "slow"
    CATCH = "catch"
    EXTRA = "extra"


POWERS = tuple(Power)
ODDS = dict(zip(POWERS, (4, 4, 3, 3, 3, 1), strict=True))


class Capsule(NamedTuple):
    box: Box
    power: Power
    is_new: bool = False
    """This capsule is the one that introduces its power."""


@dataclass(slots=True)
class Capsules:
    """The capsules of one wall. Every few broken blocks release one, and one falls at a time."""

    on_offer: tuple[Power, ...] = POWERS
    new_power: Power | None = None
    """The power that this level adds, which its first capsule holds."""
    falling: Capsule | None = None
    released: int = 0
    blocks_to_next: int = BLOCKS_PER_CAPSULE[0]

    @staticmethod
    def of_level(level: int) -> "Capsules":
        return Capsules(POWERS[:level], POWERS[level - 1] if level <= len(POWERS) else None)

    def count_block(self, block: Box, rng: Rng) -> bool:
        """Count a broken block towards the next capsule, and tell whether it released one."""
        if self.falling:
            return False
        self.blocks_to_next -= 1
        if self.blocks_to_next:
            return False
        if self.new_power and not self.released:
            choices, is_new = [self.new_power], True
        else:
            choices, is_new = [power for power in self.on_offer for _ in range(ODDS[power])], False
        self.falling = Capsule(
            Box.around(*block.centre, *CAPSULE_SIZE), rng.choice(choices), is_new
        )
        self.released += 1
        self.blocks_to_next = rng.between(*BLOCKS_PER_CAPSULE)
        return True

    def fall(self, paddle: Box | None) -> Capsule | None:
        """Lower the falling capsule for a tick, and return it if `paddle` is there to catch it."""
        if not self.falling:
            return None
        box, power, is_new = self.falling
        capsule = Capsule(box.moved(0, CAPSULE_SPEED), power, is_new)
        is_caught = paddle is not None and capsule.box.overlaps(paddle)
        self.falling = None if is_caught or capsule.box.y >= COURT.bottom else capsule
        return capsule if is_caught else None
