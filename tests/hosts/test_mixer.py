"""Sound through pygame, with an audio device and without."""

import pygame
import pytest

from games.core.assets import ASSETS
from games.hosts.ogg import length_seconds
from games.hosts.pygame_mixer import CHANNELS, Mixer


@pytest.fixture(autouse=True)
def closed_device():
    """An earlier test may have left the mixer open, with a channel busy."""
    pygame.mixer.quit()


def test_with_no_audio_device_the_mixer_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "gramophone")
    mixer = Mixer()
    mixer.play_sound("breakout/serve", 1)
    mixer.play_music("breakout", 1)
    mixer.play_music(None, 1)
    assert pygame.mixer.get_init() is None


def test_a_sound_plays_at_its_volume():
    mixer = Mixer()
    mixer.play_sound("cabinet/lose", 0.5)
    sounds = (pygame.mixer.Channel(number).get_sound() for number in range(CHANNELS))
    assert [sound.get_volume() for sound in sounds if sound] == [0.5]


def test_music_plays_stops_and_goes_on():
    mixer = Mixer()
    for tune in ("lobby", None, "lobby", None, "breakout"):
        mixer.play_music(tune, 0.25)
        assert pygame.mixer.music.get_busy() == (tune is not None)
    assert pygame.mixer.music.get_volume() == 0.25


def test_a_tune_goes_on_from_where_another_interrupted_it_even_after_it_has_looped(monkeypatch):
    mixer, starts = Mixer(), []
    play = pygame.mixer.music.play

    def noting_the_start(loops, start):
        starts.append(start)
        play(loops, start)

    played_ms = (length_seconds(ASSETS / "music" / "lobby.ogg") + 3) * 1000
    monkeypatch.setattr(pygame.mixer.music, "play", noting_the_start)
    monkeypatch.setattr(pygame.mixer.music, "get_pos", lambda: played_ms)
    for tune in ("lobby", "breakout", "lobby"):
        mixer.play_music(tune, 1)
    assert starts == pytest.approx([0, 0, 3])
    assert pygame.mixer.music.get_busy()
