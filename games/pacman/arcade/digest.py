"""The values of each part of Arcade PacMan that its digest covers. Links fix their order."""

from games.pacman.arcade.lair import Lair
from games.pacman.arcade.layout import Layout
from games.pacman.arcade.pieces import Ghost, PacMan


def layout_values(layout: Layout) -> tuple[object, ...]:
    return layout.style, *maze_values(layout)


def maze_values(layout: Layout) -> tuple[object, ...]:
    """Values that no built-in maze uses are covered only where they are used."""
    is_plain = layout.first_level == 1 and not layout.haunts
    return (
        *((layout.board.rows,), layout.dots, layout.power_dots),
        *(layout.tunnels, layout.start, layout.fruit_cells, layout.porch_cells),
        *(() if is_plain else (layout.first_level, layout.haunts)),
    )


def pacman_values(pacman: PacMan) -> tuple[object, ...]:
    return (
        *(pacman.x, pacman.y, pacman.facing),
        *(pacman.next_turn, pacman.has_turned, pacman.stall_ticks, pacman.travelled),
    )


def ghost_values(ghost: Ghost) -> tuple[object, ...]:
    return (
        *(ghost.x, ghost.y, ghost.facing),
        *(ghost.colour, ghost.state, ghost.is_frightened, ghost.must_reverse),
        *(() if ghost.haunt is None else (ghost.rest_ticks,)),
    )


def lair_values(lair: Lair) -> tuple[object, ...]:
    return lair.is_after_death, lair.freed, lair.dots, lair.hungry_ticks
