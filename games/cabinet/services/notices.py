"""Messages to the player: remarks that pass, and errors that stay until they are dismissed."""

from games.core.clock import seconds

TICKS_A_CHARACTER = 4
MOST_ERRORS = 2


class Notices:
    def __init__(self) -> None:
        self.remark = ""
        self.errors: list[str] = []
        self._ticks_left = 0
        self._is_held = False

    @property
    def text(self) -> str:
        return "\n".join(filter(None, [*self.errors, self.remark]))

    def show(self, remark: str) -> None:
        """Say something for long enough to be read."""
        self.remark = f"{self.remark} {remark}" if self._is_held and self.remark else remark
        self._is_held = False
        self._ticks_left = seconds(1) + TICKS_A_CHARACTER * len(self.remark)

    def hold(self, remark: str) -> None:
        """Say something that the next remark, if it comes soon, must follow and not replace."""
        self.show(remark)
        self._is_held = True

    def alert(self, error: str) -> None:
        """Say what went wrong, and what to do next."""
        self.errors = [*(old for old in self.errors if old != error), error][-MOST_ERRORS:]

    def dismiss(self) -> None:
        self.errors, self.remark = [], ""

    def update(self) -> None:
        self._ticks_left -= 1
        if self._ticks_left == 0:
            self.remark = ""
