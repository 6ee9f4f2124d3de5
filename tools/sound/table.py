"""Checked reading of TOML tables, with errors that name the key at fault."""

from collections.abc import Collection, Iterator

from tools.sound.score import ScoreError


class Table:
    """A TOML table that knows its own dotted path."""

    def __init__(self, values: dict[str, object], path: str = "") -> None:
        self._values = values
        self._path = path

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def error(self, key: str, problem: str) -> ScoreError:
        return ScoreError(f"{self._path}{key}: {problem}")

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self:
            if key not in keys:
                raise self.error(key, f"unknown here; expected one of: {', '.join(keys)}")

    def table(self, key: str) -> "Table":
        """The table under `key`, or an empty one."""
        value = self._values.get(key, {})
        if not isinstance(value, dict):
            raise self.error(key, "must be a table")
        return Table(value, f"{self._path}{key}.")

    def text(self, key: str) -> str:
        value = self._required(key)
        if not isinstance(value, str) or not value.strip():
            raise self.error(key, "must be text, and not empty")
        return value

    def number(self, key: str, low: float, high: float, default: float | None = None) -> float:
        value = self._required(key) if default is None else self._values.get(key, default)
        return self._in_range(key, value, low, high)

    def numbers(self, key: str, low: float, high: float) -> list[float]:
        values = self._required(key)
        if not isinstance(values, list) or not values:
            raise self.error(key, "must be a list of numbers")
        return [self._in_range(key, value, low, high) for value in values]

    def _required(self, key: str) -> object:
        if key not in self:
            raise self.error(key, "is missing")
        return self._values[key]

    def _in_range(self, key: str, value: object, low: float, high: float) -> float:
        if isinstance(value, int | float) and not isinstance(value, bool) and low <= value <= high:
            return float(value)
        raise self.error(key, f"must be a number from {low} to {high}, not {value!r}")
