"""Sprite sheets: text grids of palette letters, in `assets/sprites/<name>.txt`.

    # A comment.
    [walk] mirror outline
    .RR  .rr
    RRr  RRr

A heading names a sprite, and its frames stand side by side. `mirror` adds the right half to a
left half; `fold` does the same around a shared middle column. `outline` adds a line of ink.
"""

from functools import cache

from games.core.assets import read_asset
from games.engine.gfx.palette import LETTERS
from games.engine.gfx.sprite import Sprite

_OPTIONS = {
    "mirror": lambda sprite: Sprite.of_rows(row + row[::-1] for row in sprite.rows()),
    "fold": lambda sprite: Sprite.of_rows(row + row[-2::-1] for row in sprite.rows()),
    "outline": Sprite.outlined,
}


class Sheet:
    """A sprite is read from its grid when it is first asked for."""

    def __init__(self, text: str, source: str) -> None:
        self._source = source
        self._grids: dict[str, tuple[list[str], list[tuple[int, str]]]] = {}
        self._frames: dict[str, tuple[Sprite, ...]] = {}
        lines: list[tuple[int, str]] = []
        for number, line in enumerate(text.splitlines(), start=1):
            if line.startswith("["):
                name, _, options = line[1:].rpartition("]")
                lines = []
                self._grids[name] = (options.split(), lines)
            elif line.strip() and not line.startswith("#"):
                lines.append((number, line))

    def names(self) -> list[str]:
        return list(self._grids)

    def __getitem__(self, name: str) -> Sprite:
        """A sprite's first frame."""
        return self.frames(name)[0]

    def frame(self, name: str, index: int) -> Sprite:
        """One frame of an animation that goes round and round."""
        frames = self._frames.get(name) or self.frames(name)
        return frames[index % len(frames)]

    def frames(self, name: str) -> tuple[Sprite, ...]:
        if name not in self._frames:
            self._frames[name] = self._read(name)
        return self._frames[name]

    def _read(self, name: str) -> tuple[Sprite, ...]:
        options, lines = self._grids[name]
        rows = [line.encode().split() for _, line in lines]
        for (number, line), row in zip(lines, rows, strict=True):
            where = f"{self._source}, line {number}"
            if strange := line.strip(LETTERS + " "):
                raise ValueError(f"{where}: {strange[0]!r} is not in the palette")
            if list(map(len, row)) != list(map(len, rows[0])):
                raise ValueError(f"{where}: this row of {name} is not as wide as its first")
        frames = [Sprite.of_rows(frame) for frame in zip(*rows, strict=True)]
        for option in options:
            frames = list(map(_OPTIONS[option], frames))
        return tuple(frames)


@cache
def sheet(name: str) -> Sheet:
    path = f"sprites/{name}.txt"
    return Sheet(read_asset(path), path)
