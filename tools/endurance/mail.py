"""The links, files and stored text that a monkey brings: some sound, and some spoilt."""

from games.cabinet.services.links import write_link
from games.cabinet.setup import Setup
from games.core.assets import ASSETS
from games.core.links.codec import write_run
from games.core.rng import Rng
from games.core.run import Recording
from games.engine.game import Game
from games.engine.host import FileOpened, LinkOpened

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
NAMES = ("level.txt", "", "é<b>😀\n" * 40)
SCRAPS = (*'0129-=&#%{}[]",:. \n\t\0é😀', "%ff", "null", "9" * 30, "x" * 500, "\r\n")
DOUBTFUL_LEVEL = FileOpened("pond.lvl", b"tree,24,48\ntree,1000,48\nboulder,1,2")
"""A level that loads with warnings, which spoiling a sound one seldom gives."""


def level_texts(game: Game) -> list[str]:
    """The game's built-in levels, which are written as a player's own would be."""
    paths = sorted((ASSETS / "levels" / game.name).rglob("*.*"))
    return [path.read_text(encoding="utf-8") for path in paths]


class Mail:
    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self.run = ""
        """The link of a recent run."""

    def remember(self, recording: Recording) -> None:
        self.run = write_run(recording, is_hurried=True)

    def spoilt(self, text: str) -> str:
        """With a few pieces lost, replaced, or copied from elsewhere in it."""
        rng = self._rng
        for _ in range(1 + rng.below(4)):
            at, other = rng.below(len(text) + 1), rng.below(len(text) + 1)
            lost = rng.choice((0, 1, 1, 1, 9, len(text)))
            put = rng.choice(("", rng.choice(SCRAPS), text[other : other + lost]))
            text = text[:at] + put + text[at + lost :]
        return text

    def _perhaps_spoilt(self, text: str) -> str:
        return self.spoilt(text) if self._rng.below(2) else text

    def title_link(self, game: Game) -> str:
        rng = self._rng
        seed = rng.choice((None, None, 0, 2**32 - 1, rng.below(10**6)))
        to_beat = rng.choice((None, None, None, 0, 10**10 - 1))
        mode_name = rng.choice(list(game.load().modes))
        return write_link(Setup(game, mode_name, seed, to_beat=to_beat))

    def link(self, game: Game) -> LinkOpened:
        link = self._rng.choice(("", self.run, self.run, self.title_link(game)))
        return LinkOpened(self._perhaps_spoilt(link))

    def file(self, game: Game, save: str) -> FileOpened:
        rng = self._rng
        level = rng.choice(level_texts(game) or [""])
        text = self._perhaps_spoilt(rng.choice((level, level, self.run, save)))
        data = text.encode(rng.choice(ENCODINGS), "replace")
        noise = bytes(rng.below(256) for _ in range(64))
        return FileOpened(rng.choice(NAMES), rng.choice((None, noise, *[data] * 8)))
