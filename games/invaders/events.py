"""All that the rules of Invaders report, in any mode."""

from enum import StrEnum, auto


class EventKind(StrEnum):
    """An event is at the centre of what it names. Most are heard as the sound of that name."""

    # Every mode, except that only a marching horde has ALIEN and DROP.
    SHOOT = auto()
    """The shot leaves the command center."""
    MISS = auto()
    """The shot leaves the top of the field."""
    ALIEN = auto()
    """An alien is destroyed. The value is its row, from the top."""
    DROP = auto()
    """The horde drops and turns. It has no place. In Classic the value counts the wave's steps."""
    CHARGE = auto()
    """An alien starts to wind up a bomb."""
    BOMB = auto()
    """An alien drops its bomb. Except in Classic, the value is the number of the bomb's kind."""
    GROUND = auto()
    """A bomb bursts on the ground."""
    SHIP = auto()
    """The spaceship sets out. The value is its heading: 1 to the right, -1 to the left."""
    ESCAPE = auto()
    """The spaceship leaves unharmed."""
    PRIZE = auto()
    """The spaceship is hit. The value is the points won."""
    WRECK = auto()
    """The command center is hit. The value is the lives left."""
    RESPAWN = auto()
    """The next command center arrives."""
    CLEAR = auto()
    """A wave's last enemy is destroyed. The value is the number of that wave."""
    WAVE = auto()
    """The next wave arrives. It has no place. The value is its number."""
    INVADED = auto()
    """An alien or the mothership is below the top of the command center, which ends the game."""

    # Classic alone.
    STEP = auto()
    """The horde steps sideways. It has no place. The value counts the wave's steps."""

    # Version 1 of Arcade. Version 2 has LIFE, WARNING and DIVE too.
    BEAT = auto()
    """A note of the march is due. It has no place. The value counts the wave's notes from 0."""
    CHIP = auto()
    """The shot or a bomb blows a crater in a bunker."""
    GRIND = auto()
    """An alien, the mothership or her beam wears a bunker away."""
    PARRY = auto()
    """The shot and a bomb destroy each other."""
    LIFE = auto()
    """An extra life is won. The value is the lives that the player now has."""
    WARNING = auto()
    """A flight of divers is called. The value is how many they are."""
    DIVE = auto()
    """A diver peels off."""
    DIVER = auto()
    """A diver is shot in the air. The value is its row. ALIEN follows."""
    SPARK = auto()
    """A diver or the mothership drops a spark."""

    # Arcade's bosses. In version 1 the first seven begin the mothership's `Move` of that name.
    # Version 2 has neither RAIN nor FANS.
    RAIN = auto()
    FANS = auto()
    SWARM = auto()
    HUNT = auto()
    AIM = auto()
    BEAM = auto()
    VENT = auto()
    VOLLEY = auto()
    """A boss throws bombs."""
    CLANG = auto()
    """Armour or a shield stops a shot."""
    DENT = auto()
    """In version 1, the shot damages one of the mothership's guns."""
    GUN = auto()
    """A shot destroys a part of a boss, such as a gun."""
    HURT = auto()
    """A shot hurts a boss. The value is the health that it has left."""
    RAGE = auto()
    """Half of a boss's health is gone."""
    FALL = auto()
    """All of a boss's health is gone, and it starts to fall."""
    RUMBLE = auto()
    """An explosion shakes a falling boss. The value counts the explosions from 1."""
    BOUNTY = auto()
    """A boss blows up at the end of its fall. The value is the points won."""

    # Arcade from version 2.
    POP = auto()
    """An alien is destroyed. The value is the index of its kind in KINDS."""
    BLAST = auto()
    """A keg or a shell blows up. The value is how far the blast reaches."""
    SPLIT = auto()
    """A jelly turns into mites."""
    REFLECT = auto()
    """A mirror cracks, and sends the shot back."""
    MEND = auto()
    """A mender brings an alien back."""
    WEAPON = auto()
    """A weapon is earned."""
    CHAIN = auto()
    """The multiplier rises. The value is the new multiplier."""
    SLAM = auto()
    """The Pincer's claw strikes the ground."""

    # Rush alone. It reports all that Arcade does from version 2 as well.
    CLOSE_CALL = auto()
    """A bomb lands beside the command center. The value is the points won."""
