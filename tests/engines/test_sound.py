"""Both encodings of the sound, in each engine's own decoders."""

import json
import re
from urllib.request import urlopen

import pytest
import soundfile
from selenium.webdriver import Keys

from games.core.assets import ASSETS
from tests.browser.arcade import module_of
from tests.browser.test_sound import LISTEN, names
from tests.hosts.xvfb import wait_until

# Decodes by the page's own code, and measures the result. Gives an error as text.
DECODE = """Promise.all(arguments[0].map((name) => (async (kind, encoding) => {
    const { folders: { sounds: folder }, tunes } = arguments[3];
    const { decode } = await ENCODING;
    const bytes = await (await fetch(`${folder}/${kind}/${name}.${encoding}`)).arrayBuffer();
    const buffer = await decode(bytes, encoding, kind === "music" ? tunes[name] : undefined);
    const samples = buffer.getChannelData(0);
    return {
        seconds: buffer.duration,
        silence: samples.findIndex((sample) => Math.abs(sample) > 0.01) / buffer.sampleRate,
        seam: Math.abs(samples[0] - samples.at(-1)),
    };
})(arguments[1], arguments[2]).catch(String)))""".replace("ENCODING", module_of("encoding.js"))
FILES_AT_ONCE = {"sounds": 40, "music": 4}


def decoded(tab, kind, encoding):
    """Each file's name, true length and measures."""
    with urlopen(tab.url) as page:
        build = json.loads(re.search('id="build".*?>(.*?)</script>', page.read().decode())[1])
    # A page of the site that is not the arcade, which would be decoding too.
    tab.browser.get(tab.url + "licences.txt")
    every, step = names(kind), FILES_AT_ONCE[kind]
    for batch in (every[start : start + step] for start in range(0, len(every), step)):
        for name, heard in zip(
            batch, tab.evaluate(DECODE, batch, kind, encoding, build), strict=True
        ):
            assert isinstance(heard, dict), f"{name}: {heard}"
            yield name, soundfile.info(ASSETS / kind / f"{name}.ogg").duration, heard


@pytest.mark.parametrize("encoding", ["ogg", "mp3"])
def test_every_effect_is_whole_and_starts_within_a_frame(tab, encoding):
    leeway = {"ogg": 0.03, "mp3": 0.1}[encoding]  # An MP3 may end in silence.
    for name, seconds, heard in decoded(tab, "sounds", encoding):
        assert -0.03 < heard["seconds"] - seconds < leeway, name
        assert 0 <= heard["silence"] < 1 / 60, name


@pytest.mark.parametrize("encoding", ["ogg", "mp3"])
def test_every_tune_has_its_length_and_loops_without_a_gap_or_a_click(tab, encoding):
    leeway = {"ogg": 0.03, "mp3": 0.0001}[encoding]
    for name, seconds, heard in decoded(tab, "music", encoding):
        assert heard["seconds"] == pytest.approx(seconds, abs=leeway), name
        assert 0 <= heard["silence"] < 0.1, name
        assert heard["seam"] < 0.05, name


def test_a_key_starts_the_music(tab):
    tab.open()
    tab.browser.execute_script(LISTEN)
    tab.press(Keys.RIGHT)
    wait_until(lambda: tab.evaluate("started.some((source) => source.loop)"), "a tune")
