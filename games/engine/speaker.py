"""Decides what is heard: volumes, mute, and repeats that would only be noise."""

from games.engine.host import AudioOutput

MERGE_MS = 60


class Nowhere:
    """A host that takes sounds and pictures, and does nothing with them."""

    def load_image(self, slot: int, width: int, height: int, rgba: bytes) -> None: ...

    def play_sound(self, name: str, volume: float) -> None: ...

    def play_music(self, name: str | None, volume: float) -> None: ...


class Speaker:
    def __init__(self, host: AudioOutput) -> None:
        self.muted = False
        self.focused = True
        self.music_volume = self.effects_volume = 1.0
        self._host = host
        self._now_ms = 0.0
        self._played_ms: dict[str, float] = {}
        self._music: tuple[str | None, float] = (None, 1.0)

    @property
    def _audible(self) -> bool:
        return self.focused and not self.muted

    def silenced(self) -> "Speaker":
        """Another, for a view that must not be heard."""
        speaker = Speaker(self._host)
        speaker.muted = True
        return speaker

    def play(self, name: str) -> None:
        """Play an effect, such as `breakout/wall`."""
        last_ms = self._played_ms.get(name)
        is_repeat = last_ms is not None and self._now_ms - last_ms < MERGE_MS
        if self._audible and self.effects_volume and not is_repeat:
            self._played_ms[name] = self._now_ms
            self._host.play_sound(name, self.effects_volume)

    def update(self, now_ms: float, tune: str | None) -> None:
        """Call once a frame, with the tune that should be playing."""
        self._now_ms = now_ms
        music = (tune if self._audible and self.music_volume else None, self.music_volume)
        if music != self._music:
            self._music = music
            self._host.play_music(*music)
