"""Keeps one history entry for each open screen on the stock runtime, as `web/page/address.js` does.

An entry's state is its depth. The page cannot call Python there, so each frame looks for a move.
"""

from typing import Any, NamedTuple

from games.engine.host import LinkOpened, WentBack

PATIENCE_FRAMES = 180
"""A browser may refuse to go back, if it has forgotten old entries or has been asked too often."""


class _Entry(NamedTuple):
    fragment: str
    depth: int


class StockHistory:
    def __init__(self, page: Any) -> None:
        self._location, self._history = page.location, page.history
        self._events: list[LinkOpened | WentBack] = []
        self._destination: int | None = None
        """The depth that our own `history.go` is heading for."""
        self._frames_waited = 0
        self._wanted = self._known = self._entry()
        self._replace(self._known)
        if self._known.fragment:
            self._events.append(LinkOpened(self._known.fragment))
        else:
            self.set("", 0)

    def set(self, fragment: str, depth: int) -> None:
        self._notice_move()
        self._wanted = _Entry(fragment, depth)
        if self._destination is None:
            self._catch_up()

    def poll(self) -> list[LinkOpened | WentBack]:
        self._notice_move()
        if self._destination is not None:
            self._frames_waited += 1
            if self._frames_waited > PATIENCE_FRAMES:
                self._replace(_Entry("", 0))
                self._catch_up()
        events, self._events = self._events, []
        return events

    def _catch_up(self) -> None:
        here, (fragment, depth) = self._known, self._wanted
        self._destination = None
        if depth < here.depth:
            self._destination, self._frames_waited = depth, 0
            self._history.go(depth - here.depth)
        elif depth > here.depth:
            if here.depth == 0 and here.fragment:  # A link's entry becomes the lobby's.
                self._replace(_Entry("", 0))
            for each in range(here.depth + 1, depth + 1):
                self._history.pushState(each, "", self._address_of(fragment))
            self._known = self._entry()
        elif fragment != here.fragment:
            self._replace(self._wanted)

    def _notice_move(self) -> None:
        before, here = self._known, self._entry()
        if here == before:
            return
        self._known = here
        is_edited = self._state() is None
        if is_edited:
            is_over_lobby = here.fragment and self._wanted.depth == 0
            self._replace(_Entry(here.fragment, 1 if is_over_lobby else 0))
        elif self._destination is not None and here.depth >= self._destination:
            if here.depth == self._destination:
                self._catch_up()
            return
        is_back = not is_edited and here.depth < before.depth
        self._wanted, self._destination = self._known, None
        self._events.append(WentBack(here.depth) if is_back else LinkOpened(here.fragment))

    def _replace(self, entry: _Entry) -> None:
        self._history.replaceState(entry.depth, "", self._address_of(entry.fragment))
        self._known = self._entry()

    def _state(self) -> int | None:
        state = self._history.state
        return int(state) if isinstance(state, int | float) else None

    def _entry(self) -> _Entry:
        return _Entry(str(self._location.hash).removeprefix("#"), self._state() or 0)

    def _address_of(self, fragment: str) -> str:
        return f"{self._location.pathname}{self._location.search}{fragment and '#'}{fragment}"
