"""A level that is being made: its changes, their undoing, and its place among the player's own."""

from collections.abc import Iterable, Sequence
from itertools import count

from games.cabinet.services.my_levels import Clearing, MadeLevel, MyLevels, new_id
from games.cabinet.services.notices import Notices
from games.cabinet.services.storage import checksum
from games.cabinet.setup import Challenger, Setup
from games.core.run import FULL_SPEED, Run
from games.core.workshop.drafts import LONGEST_NAME, Cell, Draft, Fault, LimitError, as_name
from games.core.workshop.plans import level_of
from games.core.workshop.text import draft_from, write_draft
from games.engine.game import Game
from games.engine.workshop import Workshop

MOST_UNDONE = 200


def workshop_of(game: Game) -> Workshop:
    workshop = game.load().workshop
    assert workshop
    return workshop


def free_name(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if it is taken."""
    taken = set(taken)
    stem = name.rstrip("0123456789")[: LONGEST_NAME - 4].strip()
    names = (as_name(f"{stem} {number}") if number > 1 else name for number in count(1))
    return next(each for each in names if each not in taken)


class Editing:
    """Nothing is stored until the first change, so that looking at a level leaves no copy."""

    def __init__(
        self,
        my_levels: MyLevels,
        notices: Notices,
        game: Game,
        source: Draft | MadeLevel,
        initials: str,
    ) -> None:
        """Raises LevelError for a stored level that cannot be read."""
        self.game = game
        self.workshop = workshop_of(game)
        self.blueprint = self.workshop.blueprint
        self._blank = self.blueprint.blank()
        self._my_levels = my_levels
        self._notices = notices
        self._stored = source if isinstance(source, MadeLevel) else None
        if isinstance(source, MadeLevel):
            self.id, draft = source.id, draft_from(self.blueprint, source.text)
        else:
            self.id, draft = new_id(), self._freely_named(source._replace(by=""))
        self.draft = self._kept = draft._replace(by=initials or draft.by)
        self._clearing = self._stored and self._stored.clearing
        self._earlier: list[Draft] = []
        self._later: list[Draft] = []
        self._later_before_deed: list[Draft] = []
        self._deed: object = None
        self._summed: tuple[Draft, str] | None = None
        self._checked: tuple[Draft, list[Fault]] | None = None

    def _freely_named(self, draft: Draft) -> Draft:
        taken = (level.name for level in self._my_levels.of(self.game.name))
        return draft._replace(name=free_name(draft.name, taken))

    @property
    def text(self) -> str:
        return write_draft(self.blueprint, self.draft)

    @property
    def faults(self) -> list[Fault]:
        """Those that keep the level from being played come first."""
        if not self._checked or self._checked[0] is not self.draft:
            faults = sorted(self.blueprint.faults(self.draft), key=lambda each: not each.is_fatal)
            self._checked = (self.draft, faults)
        return self._checked[1]

    @property
    def is_playable(self) -> bool:
        return not any(fault.is_fatal for fault in self.faults)

    @property
    def is_blank(self) -> bool:
        return (self.draft.settings, self.draft.rows) == (self._blank.settings, self._blank.rows)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def change(self, draft: Draft, deed: object = None) -> bool:
        """Changes that follow each other with the same `deed` are undone as one."""
        if draft == self.draft:
            return False
        if deed is None or deed != self._deed:
            self._earlier = [*self._earlier[1 - MOST_UNDONE :], self.draft]
            self._later_before_deed = self._later
        self.draft, self._deed, self._later = draft, deed, []
        return True

    def rename(self, name: str) -> None:
        """The editor does not show the name, so undo leaves it alone."""
        self.draft = self.draft._replace(name=as_name(name))

    def paint(self, cells: Sequence[Cell], mark: str, is_mirrored: bool, deed: object) -> bool:
        """Raises LimitError, after painting as many of the first cells as the limit allows."""

        def painted(number: int) -> Draft:
            some = cells[:number]
            twins = (self.blueprint.twin(self.draft, cell, mark) for cell in some if is_mirrored)
            both = dict.fromkeys([*some, *(twin for twin in twins if twin is not None)])
            return self.blueprint.painted(self.draft, both, mark)

        try:
            return self.change(painted(len(cells)), deed)
        except LimitError:
            draft, allowed, refused = self.draft, 0, len(cells)
            while (middle := (allowed + refused) // 2) > allowed:
                try:
                    draft, allowed = painted(middle), middle
                except LimitError:
                    refused = middle
            self.change(draft, deed)
            raise

    def patch_at(self, start: Cell) -> list[Cell]:
        """The cells that are like this one and joined to it, the nearest first."""
        blueprint, draft = self.blueprint, self.draft
        (columns, rows), mark = blueprint.size(draft), blueprint.mark_at(draft, start)
        patch, seen = [start], {start}
        for x, y in patch:
            for cell in (Cell(x - 1, y), Cell(x + 1, y), Cell(x, y - 1), Cell(x, y + 1)):
                if cell not in seen and 0 <= cell.column < columns and 0 <= cell.row < rows:
                    seen.add(cell)
                    patch += [cell] * (blueprint.mark_at(draft, cell) == mark)
        return patch

    def take_back(self, deed: object) -> None:
        """Forget a deed that was not meant, if it is the latest."""
        if deed is not None and deed == self._deed:
            self.draft, self._deed = self._earlier.pop(), None
            self._later = self._later_before_deed

    def undo(self) -> None:
        self._move(self._earlier, self._later)

    def redo(self) -> None:
        self._move(self._later, self._earlier)

    def _move(self, source: list[Draft], store: list[Draft]) -> None:
        if source:
            store.append(self.draft)
            self.draft, self._deed = source.pop()._replace(name=self.draft.name), None

    def keep(self, even_unchanged: bool = False) -> None:
        """Store the level. If another window has changed it meanwhile, both are kept."""
        if self.draft is self._kept and not even_unchanged:
            return
        there = self._my_levels.find(self.id)
        if there and self._stored and there.text not in (self._stored.text, self.text):
            self.id, self.draft = new_id(), self._freely_named(self.draft)
            self._notices.show("Another window changed this level, so this one is now a copy.")
        self._kept = self.draft
        self._stored = MadeLevel(
            self.id, self.game.name, self.draft.name, self.text, self._clearing
        )
        self._my_levels.put(self._stored)

    @property
    def _checksum(self) -> str:
        """The editor asks on every frame once the level has been cleared."""
        if not self._summed or self._summed[0] is not self.draft:
            text = write_draft(self.blueprint, self.draft._replace(name="", by=""))
            self._summed = (self.draft, checksum(text))
        return self._summed[1]

    @property
    def clearing(self) -> Clearing | None:
        """The maker's best win of the level as it stands."""
        best = self._clearing
        return best if best and best.checksum == self._checksum else None

    def note_trial(self, run: Run) -> None:
        world, best = run.world, self.clearing
        is_fair_win = world.outcome == "won" and run.recording.speed == FULL_SPEED
        if is_fair_win and not (best and (best.score, -best.ticks) >= (world.score, -world.tick)):
            self._clearing = Clearing(self._checksum, world.score, world.tick, run.recording.seed)
            self.keep(even_unchanged=True)

    def setup(self) -> Setup:
        """The level, to be played. Raises LevelError."""
        return Setup(self.game, self.workshop.mode_name, level=level_of(self.blueprint, self.draft))

    def for_sending(self) -> Setup:
        """The level, with the maker's score to beat if there is one. Raises LevelError."""
        if not (best := self.clearing):
            return self.setup()
        maker = Challenger(best.ticks, has_won=True, by=self.draft.by, is_maker=True)
        return self.setup()._replace(seed=best.seed, to_beat=best.score, challenger=maker)
