"""Playback with no arcade around it, for tools that draw or count."""


class Nowhere:
    """Takes images and sounds, and does nothing with them."""

    def load_image(self, slot: int, width: int, height: int, rgba: bytes) -> None: ...

    def play_sound(self, name: str, volume: float) -> None: ...

    def play_music(self, name: str | None, volume: float) -> None: ...
