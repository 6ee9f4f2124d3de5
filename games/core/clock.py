"""Time in the rules is counted in ticks."""

TICKS_PER_SECOND = 60


def seconds(count: float) -> int:
    """The number of ticks in so many seconds."""
    return round(count * TICKS_PER_SECOND)


def as_time(ticks: int) -> str:
    """Ticks as a player reads them: `1:05`, or `2:01:05`."""
    minutes, second = divmod(ticks // TICKS_PER_SECOND, 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
