"""A host that a monkey has got into."""

from collections.abc import Sequence
from typing import Any

from games.core.errors import StorageError
from games.engine.host import COMMAND_LENGTH, Host, HostEvent
from games.engine.stage import Stage, Viewport

INT16 = range(-(2**15), 2**15)


class MeddledHost:
    """Adds events to another host's, resizes its window, breaks its storage, checks its drawing."""

    def __init__(self, host: Host) -> None:
        self.real = host
        self.events: list[HostEvent] = []
        self.screen = host.viewport()
        self.stage = Stage(1, 1, 1, 1)
        self.can_read = self.can_write = True

    def __getattr__(self, name: str) -> Any:
        return getattr(self.real, name)

    def poll(self) -> Sequence[HostEvent]:
        events, self.events = self.events, []
        return [*self.real.poll(), *events]

    def viewport(self) -> Viewport:
        return self.screen

    def show(self, stage: Stage, commands: Sequence[int]) -> None:
        assert len(commands) % COMMAND_LENGTH == 0, "a draw command is incomplete"
        assert type(sum(commands)) is int, "a draw list holds a fraction"
        for extreme in (min(commands), max(commands)):
            assert extreme in INT16, f"{extreme} in a draw list does not fit 16 bits"
        self.stage = stage
        self.real.show(stage, commands)

    def read_text(self, key: str) -> str | None:
        if not self.can_read:
            raise StorageError("storage is blocked")
        return self.real.read_text(key)

    def write_text(self, key: str, text: str, is_precious: bool = True) -> None:
        if not self.can_write:
            raise StorageError("storage is full")
        self.real.write_text(key, text, is_precious)
