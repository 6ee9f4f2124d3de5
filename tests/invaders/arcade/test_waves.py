"""Wave files, and the designed waves."""

import pytest

from games.core.levels import LevelError
from games.engine.gfx.font import text_width
from games.invaders import art
from games.invaders.arcade import waves
from games.invaders.arcade.aliens import Kind
from games.invaders.arcade.wave_file import read_wave
from games.invaders.arcade.weapons import WEAPON_OF_KIND

HEAD = "format: 1\nname: Test\n"
DESIGNED = [waves.numbered(level) for level in range(1, waves.DESIGNED + 1)]


def test_a_wave_is_settings_and_a_grid():
    wave = read_wave(HEAD + "# A note.\nbombs: 3\n\n.k\nc.\n")
    assert (wave.name, wave.bombs, wave.columns) == ("Test", 3, 2)
    assert wave.aliens == (((0, 1), Kind.KEG), ((1, 0), Kind.CHOMPER))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format: 2\nname: Test\nc", "line 1: a wave must start with 'format: 1'"),
        ("format: 1\nc", "no name"),
        (HEAD, "either aliens or a boss"),
        (HEAD + "boss: wyrm\nc", "either aliens or a boss"),
        (HEAD + "name: Again", "line 3: name is set twice"),
        (HEAD + "speed: 3", "no setting called 'speed'"),
        (HEAD + "bombs: 0", "from 1 to 40, not '0'"),
        (HEAD + "entry: below", "one of top, sides, loop, cross"),
        (HEAD + "hint: " + "long" * 12, "1 to 44 characters"),
        (HEAD + "cic", "line 3: 'i' is not an alien"),
        (HEAD + "cc\nc", "line 4: this row is 1 wide"),
        (HEAD + "c" * 12, "at most 11 wide"),
        (HEAD + "c\n" * 7, "line 9: .* 6 deep"),
        (HEAD + "ccccccccccc\n" * 5, "this has 55"),
    ],
)
def test_a_faulty_wave_is_refused_with_its_cause(text, cause):
    with pytest.raises(LevelError, match=cause):
        read_wave(text)


def test_each_stranger_is_first_met_among_plain_aliens_alone_and_is_named():
    met = set()
    for wave in DESIGNED:
        strangers = {kind for _, kind in wave.aliens} - set(WEAPON_OF_KIND)
        if strangers - met:
            (stranger,) = strangers
            assert stranger.name in wave.hint.upper()
        met |= strangers
    assert len(met) == 5


def test_each_sector_ends_with_its_own_boss():
    assert [wave.boss for wave in DESIGNED[4::5]] == ["pincer", "wyrm", "mothership"]


def test_names_and_hints_fit_the_field():
    for wave in DESIGNED:
        assert max(art.banner(wave.name).width, text_width(wave.hint)) <= 271, wave.name
