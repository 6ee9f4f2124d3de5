"""What autopilots do alike."""

from games.core.controls import Way
from games.core.rng import Rng
from games.core.skill import Skill


def way_across(gap: int, speed: int) -> Way | None:
    """The key that closes a gap to the right, or to the left if negative. None within a step."""
    if abs(gap) < speed:
        return None
    return Way.RIGHT if gap > 0 else Way.LEFT


def slips(skill: Skill, rng: Rng) -> bool:
    """True `error_percent` times in a hundred. Give it the pilot's own chance, not the world's."""
    return rng.below(100) < skill.error_percent
