import json
import re
import zlib
from contextlib import suppress
from itertools import islice
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.cabinet.services.links import read_replay
from games.cabinet.services.own_levels import with_level
from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.controls import Controls, Way
from games.core.links.codec import write_run
from games.core.links.envelope import ALTERED, CUT_SHORT, NEWER, LinkError, seal, unseal
from games.core.run import Recording
from games.core.tape import Tape
from games.core.timeline import Timeline
from tests.modes import SETUPS, mashing, piloted
from tools.bench.links import longest_links
from tools.hands import by_keys

LEAP = Setup(GAMES[2])
RUN = piloted(LEAP, 600)
LINK = write_run(RUN.recording)
HEADER = ["leap", "classic", 1, 7, 100, False, 0, ""]


def refusal(text):
    with pytest.raises(LinkError) as caught:
        read_replay(GAMES, text)[1]
    return str(caught.value)


def forged(header, rest=b""):
    """A link with a true checksum around anything at all."""
    return seal(zlib.compress(json.dumps(header).encode() + b"\n" + rest, wbits=-15), version=1)


def forged_2(fields, body=b"", ticks=0, game="leap"):
    return seal(json.dumps([game, "classic", 1, 7, ticks, fields]).encode() + b"\n" + body)


@given(st.sampled_from(SETUPS), st.integers(0, 2**32 - 1), st.integers(0, 900), st.booleans())
def test_a_link_gives_back_its_recording(setup, seed, ticks, is_practice):
    tape = Tape()
    for controls in islice(mashing(setup.mode.rules.scheme, seed), ticks):
        tape.append(controls)
    recording = Recording(setup.mode.rules, seed, tape, None, 70, is_practice)
    assert read_replay(GAMES, write_run(recording, is_hurried=is_practice))[1] == recording


def test_a_link_carries_a_players_own_level():
    run = piloted(with_level(LEAP, "étang.lvl", b"tree,24,48\ntree,1000,48"), 2000)
    timeline = Timeline(read_replay(GAMES, write_run(run.recording))[1])
    timeline.finish()
    assert (timeline.world, timeline.world.outcome) == (run.world, "won")
    assert timeline.recording.level.name == "étang.lvl"


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_minutes_of_play_by_any_device_fit_in_a_message_with_its_sentence(game):
    assert max(longest_links(game).values()) <= 2000 - 60


def test_a_link_has_no_long_stretch_and_ends_in_a_letter_or_digit():
    link = write_run(Recording(LEAP.mode.rules, 1, by_keys(LEAP.mode.rules.scheme, 1, 18_000)))
    assert len(link) > 900
    assert max(map(len, re.findall(r"[\w=-]+", link))) <= 220
    assert link[-1].isalnum()


def test_who_played_and_the_result_can_be_read_without_the_tape():
    link = write_run(RUN.recording.signed(RUN.world, "ZOE"))
    header = json.loads(unseal(link)[1].partition(b"\n")[0])
    assert header == ["leap", "classic", 2, 1, 600, {"by": "ZOE", "score": RUN.world.score}]


def test_a_later_field_is_ignored_only_if_it_says_that_it_may_be():
    assert read_replay(GAMES, forged_2({"~colour": "red"}))[1].seed == 7
    assert refusal(forged_2({"wind": 3})) == NEWER
    assert refusal(forged_2({"start": 2})) == ALTERED


@pytest.mark.parametrize("ticks", [100_000, 4 * 60 * 60 * 60])
def test_a_long_run_is_read_back_whichever_coding_it_gets(ticks):
    recording = Recording(
        LEAP.mode.rules, 1, by_keys(LEAP.mode.rules.scheme._replace(taps=(Way.UP,)), 1, 600)
    )
    for _ in range(ticks - recording.tape.ticks):
        recording.tape.append(Controls())
    assert read_replay(GAMES, write_run(recording))[1] == recording


def test_a_tape_that_would_be_slow_to_decode_is_refused():
    assert refusal(forged_2({}, ticks=200_000)) == ALTERED
    assert "four hours" in refusal(forged_2({}, ticks=10**9))


@pytest.mark.parametrize(
    "mangled",
    [
        f"https://example.test/coinless/#{LINK}",
        f"Look (https://example.test/?a=b#{LINK}). Beat that!",
        f"<#{LINK}>",
        "\r\n> ".join(LINK[at : at + 20] for at in range(0, len(LINK), 20)),
        " ".join(LINK),
        quote(f"#{LINK}.", safe=""),
        quote(quote(f"#{LINK[:30]} {LINK[30:]}")),
        "".join(f"%{ord(character):02x}" for character in LINK),
        f"{LINK[:30]}\u200b{LINK[30:]}&utm_source=chat",
    ],
    ids=range(9),
)
def test_a_mangled_link_still_opens(mangled):
    assert read_replay(GAMES, mangled)[1] == RUN.recording


def test_a_link_that_is_cut_anywhere_says_so():
    assert {refusal(LINK[:end]) for end in range(4, len(LINK))} == {CUT_SHORT}


def test_a_link_with_any_character_changed_says_so():
    for at in (at for at in range(4, len(LINK)) if LINK[at] != "*"):
        other = "8" if LINK[at] == "9" else "9"
        assert ALTERED in refusal(LINK[:at] + other + LINK[at + 1 :])


@pytest.mark.parametrize(
    "link",
    [
        seal(unseal(LINK)[1], version=3),
        forged(["snake", *HEADER[1:]]),
        forged(["leap", "zen", *HEADER[2:]]),
        forged(["leap", "classic", 99, *HEADER[3:]]),
    ],
    ids=["format", "game", "mode", "rules"],
)
def test_a_link_from_a_newer_version_says_so(link):
    assert refusal(link).startswith(NEWER)


def test_a_run_is_limited_to_four_hours_and_its_unpacked_size_to_match():
    def idling(count):
        tracks = bytes(count) + b"\xf0" * count + b"\x80" * count + bytes(count)
        return forged([*HEADER[:6], count, ""], tracks)

    assert read_replay(GAMES, idling(3600))[1].tape.ticks == 4 * 60 * 60 * 60
    assert "four hours" in refusal(idling(3601))
    assert "unpacks to more" in refusal(forged(HEADER, bytes(7_000_000)))


def test_controls_that_no_player_has_are_refused():
    run = LEAP._replace(seed=1).new_run()
    run.tape.append(Controls(aim=5))
    assert refusal(write_run(run.recording)) == ALTERED


values = st.none() | st.booleans() | st.integers(-2, 300) | st.floats() | st.text(max_size=5)
headers = st.builds(
    lambda at, new: [*HEADER[:at], new, *HEADER[at + 1 :]], st.integers(0, 8), values
)
hostile = (
    st.text()
    | st.builds(lambda at, new: LINK[:at] + new + LINK[at + 1 :], st.integers(0, 99), st.text())
    | st.binary().map(seal)
    | st.builds(
        forged_2,
        st.dictionaries(
            st.sampled_from(["score", "end", "by", "speed", "tracks", "coded"]), values, max_size=2
        ),
        st.binary(max_size=60),
        st.integers(-1, 900),
        st.sampled_from(["leap", "breakout"]),
    )
    | st.builds(forged, headers | values, st.binary(max_size=40))
)


@given(st.lists(hostile, min_size=8, max_size=8))
def test_any_text_gives_a_playable_run_or_the_expected_error(texts):
    for text in texts:
        with suppress(LinkError):
            timeline = Timeline(read_replay(GAMES, text)[1])
            timeline.finish()
            assert timeline.status()["digest"]


def test_a_run_made_under_earlier_rules_is_played_by_them():
    old = LEAP.mode
    rules = old.rules._replace(new_world=lambda seed: old.rules.new_world(seed + 1), version=3)
    new = old._replace(rules=rules, earlier=(old,))
    later = LEAP.game._replace(load=lambda: LEAP.game.load()._replace(modes={"classic": new}))
    setup, recording = read_replay([later], LINK)
    timeline = Timeline(recording)
    timeline.finish()
    assert timeline.world == RUN.world
    assert setup.against(recording).mode is old
    assert setup.plain().mode is new
