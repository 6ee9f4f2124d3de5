"""Failures that are the player's to hear about, rather than bugs."""


class CoinlessError(Exception):
    """Bad input or a missing tool. The message is one line that names the cause."""


class ControlsError(CoinlessError):
    """A run was given controls that its mode does not take, or that a link cannot hold."""


class StorageError(CoinlessError):
    """Saved text could not be read or written."""


def shortened(text: str) -> str:
    return text if len(text) <= 24 else text[:24] + "..."


def quoted(text: str) -> str:
    """A stranger's text, made short and printable for a message."""
    return repr(shortened(text))
