"""What the two web hosts say when localStorage refuses."""

from games.core.errors import StorageError


def refusal(error: Exception) -> StorageError:
    """Browsers word their errors differently, but all speak of a quota when there is no room."""
    state = "full" if "quota" in str(error).lower() else "blocked"
    return StorageError(f"the browser's storage is {state}")
