"""The sound that goes with each event, in every mode."""

from games.core.box import clamp
from games.core.world import Event
from games.leap.art import TILE_PIXELS
from games.leap.deaths import DEATH_STYLES
from games.leap.events import EventKind
from games.leap.rows import SIZE
from games.leap.units import to_pixels

SOUNDS: dict[str, str] = {
    EventKind.BUMP: "bump",
    EventKind.HOME: "home",
    EventKind.NEXT_LEVEL: "level",
    EventKind.LIFE_GAINED: "life",
    EventKind.LOST: "lost",
    EventKind.EXTRA_LIFE_CAME: "extra_life",
    EventKind.EXTRA_LIFE_GONE: "life_gone",
    EventKind.WON: "won",
    EventKind.HURRY: "hurry",
    EventKind.FLY_CAME: "buzz",
    EventKind.FLY_EATEN: "gulp",
    EventKind.STRAY_CAME: "call",
    EventKind.STRAY_MET: "carry",
    EventKind.STRAY_HOME: "rescue",
    EventKind.STRAY_GONE: "life_gone",
    EventKind.LURKER_CAME: "bubbles",
    EventKind.LURKER_UP: "growl",
    EventKind.NEAR_MISS: "tick-4",
}
"""The sound of each event that always makes the same one. Hops and deaths vary."""


def sound_of(event: Event) -> str | None:
    """The name of an event's sound, if it has one. Hops rise in pitch on the way up the field."""
    match event.kind:
        case EventKind.HOP:
            return f"hop-{clamp((SIZE[1] - to_pixels(event.y)) // (3 * TILE_PIXELS), 0, 4)}"
        case EventKind.DEATH:
            return DEATH_STYLES[event.value].sound
    return SOUNDS.get(event.kind)
