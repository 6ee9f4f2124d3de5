"""The size at which a picture leaves the arcade."""

SHARED_WIDTH = 1200


def zoom_for(width: int) -> int:
    """A whole number, so that every art pixel comes out the same size."""
    return max(1, round(SHARED_WIDTH / width))
