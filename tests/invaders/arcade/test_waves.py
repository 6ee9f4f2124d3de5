"""The designed waves."""

from games.engine.gfx.font import text_width
from games.invaders import art
from games.invaders.arcade import waves
from games.invaders.arcade.weapons import WEAPON_OF_KIND

DESIGNED = [waves.numbered(level) for level in range(1, waves.DESIGNED + 1)]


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


def test_haste_and_skies_follow_the_wave_s_number():
    assert [wave.haste_percent for wave in DESIGNED] == list(range(100, 190, 6))
    assert [wave.sector for wave in DESIGNED] == [0] * 5 + [1] * 5 + [2] * 5
    assert [waves.numbered(level).haste_percent for level in (16, 20, 99)] == [206, 294, 400]


def test_names_and_hints_fit_the_field():
    for wave in DESIGNED:
        assert max(art.banner(wave.name).width, text_width(wave.hint)) <= 271, wave.name
