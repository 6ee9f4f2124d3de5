"""Failures that are the player's to hear about, rather than bugs."""


class CoinlessError(Exception):
    """Bad input or a missing tool. The message is one line that names the cause."""


class StorageError(CoinlessError):
    """Saved text could not be read or written."""
