"""What can be wrong with a maze that is being made."""

from games.core.workshop.drafts import Cell, Draft, Fault
from games.pacman.arcade import marks
from games.pacman.arcade.marks import DOT, FRUIT, GHOST, LAIR, OPEN, POWER_DOT, START, TUNNEL

ALL_MARKS = OPEN + marks.WALL + marks.OUTSIDE + LAIR


class Survey:
    """Keeps a set of cells as one number with a bit for each, so that a whole maze floods at once.

    Each row has a spare bit at its end, which keeps the flood from spilling into the next.
    """

    def __init__(self, draft: Draft) -> None:
        self._stride = len(draft.rows[0]) + 1
        self._text = " ".join(draft.rows)[::-1]
        self.sides = [
            self.at(0, y) | self.at(self._stride - 2, y) for y in marks.mouths_of(draft.rows)
        ]
        """The two ends of each row that leads round."""

    def at(self, column: int, row: int) -> int:
        return 1 << row * self._stride + column

    def holding(self, wanted: str) -> int:
        digits = {ord(mark): "01"[mark in wanted] for mark in ALL_MARKS + " "}
        return int(self._text.translate(digits), 2)

    def flooded(self, region: int, ground: int) -> int:
        """All of `ground` that can be reached from `region`."""
        stride, before = self._stride, 0
        while region != before:
            while region != before:
                before = region
                region |= (region << 1 | region >> 1 | region << stride | region >> stride) & ground
            for ends in self.sides:
                region |= ends if region & ends else 0
        return region

    def cells(self, region: int) -> tuple[Cell, ...]:
        bits, stride = enumerate(f"{region:b}"[::-1]), self._stride
        return tuple(Cell(at % stride, at // stride) for at, bit in bits if bit == "1")


def faults_of(draft: Draft) -> list[Fault]:
    """The faults that keep the maze from being played come first."""
    survey, faults = Survey(draft), []

    def note(words: str, region: int, is_fatal: bool = True) -> None:
        if region:
            faults.append(Fault(words, survey.cells(region), is_fatal))

    ground, dots = survey.holding(OPEN), survey.holding(DOT + POWER_DOT)
    start, fruit, tunnels = map(survey.holding, (START, FRUIT, TUNNEL))
    if not start:
        faults.append(Fault(f"the maze needs a start for PacMan ({START})"))
    if not dots:
        faults.append(Fault("the maze needs a dot to eat"))
    for name, region in (("start", start), ("fruit", fruit)):
        if region not in (first := region & -region, first | first << 1):
            note(f"a maze has only one {name}", region)
    porch = 0
    if not (lair := marks.lair_of(draft)):
        shape = f"{marks.LAIR_WIDTH} wide and {marks.LAIR_HEIGHT} high"
        note(f"the lair must be one block, {shape}", survey.holding(LAIR))
    elif lair.y:
        porch = sum(survey.at(*cell) for cell in marks.porch_of(lair))
        note("the lair's door needs a corridor above it", porch & ~ground)
    else:
        note("the lair's door needs a corridor above it", survey.holding(LAIR))
    if start:
        cut_off = ground & ~survey.flooded(start, ground)
        note("PacMan cannot reach every dot", dots & cut_off)
        note("PacMan cannot reach the fruit", fruit & cut_off, False)
        ghosts = survey.holding(GHOST) | porch
        note("a ghost is shut away from PacMan", ghosts & cut_off, False)
    blind = tunnels & ~survey.flooded(sum(survey.sides), tunnels)
    note("a tunnel needs an end at each side of its row", blind, False)
    return sorted(faults, key=lambda fault: not fault.is_fatal)
