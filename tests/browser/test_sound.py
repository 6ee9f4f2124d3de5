import pytest

from games.core.assets import ASSETS
from tests.browser.probe import Probe
from tests.browser.test_input import SET_HIDDEN
from tests.modes import kept_runs

# Keeps what is decoded and what is started, and changes nothing.
LISTEN = """
window.decoded = [];
window.started = [];
const { decodeAudioData } = BaseAudioContext.prototype;
BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
    const buffer = await decodeAudioData.call(this, bytes);
    if (this.sampleRate === 44100) decoded.push(buffer); // The probe has a rate of its own.
    return buffer;
};
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (when, from) {
    started.push(Object.assign(this, { from, at: this.context.currentTime }));
    start.call(this, when, from);
};
"""

# Safari on iOS before 18.4.
WITHOUT_OGG = """{
const { decodeAudioData } = BaseAudioContext.prototype;
BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
    if (new TextDecoder().decode(bytes.slice(0, 4)) === "OggS") throw new Error("Decoding failed");
    return decodeAudioData.call(this, bytes);
};
}"""


def names(kind):
    folder = ASSETS / kind
    return sorted(
        path.relative_to(folder).with_suffix("").as_posix() for path in folder.rglob("*.ogg")
    )


@pytest.fixture
def probe(arcade):
    arcade.page.add_init_script(LISTEN)
    probe = Probe(arcade).open()
    probe.run("host.offer_status(lambda: {'scene': 'probe', 'game': 'new'}); host.set_address('')")
    probe.page.wait_for_function(f"decoded.length === {len(names('sounds'))}")
    return probe


def test_a_games_sounds_are_fetched_when_it_is_opened_and_no_others(arcade):
    def groups():
        return {url.split("/")[-2] for url in arcade.requests if "/sounds/" in url}

    def count(*groups):
        return sum(name.startswith(groups) for name in names("sounds"))

    arcade.page.add_init_script(LISTEN)
    arcade.open("#game=leap").page.wait_for_function(
        f"decoded.length >= {count('cabinet', 'leap')}"
    )
    assert groups() == {"cabinet", "leap"}
    arcade.page.goto(arcade.url + kept_runs()["pacman-classic-1"]["link"])
    arcade.page.wait_for_function(f"decoded.length >= {count('cabinet', 'leap', 'pacman')}")
    assert groups() == {"cabinet", "leap", "pacman"}


def test_every_sound_and_tune_decodes_and_a_tune_is_fetched_only_when_wanted(probe):
    assert not [url for url in probe.arcade.requests if "/music/" in url]
    for tune in names("music"):
        probe.run(f"host.play_music('{tune}', 1)")
    probe.page.wait_for_function(f"decoded.length === {len(names('sounds') + names('music'))}")
    assert probe.page.evaluate("decoded.every((b) => b.getChannelData(0).some((s) => s > 0.01))")


def test_music_waits_for_a_gesture_is_quiet_while_hidden_and_resumes_on_any_gesture(probe):
    page, tune, sound = probe.page, names("music")[0], names("sounds")[0]
    probe.run(f"host.play_music('{tune}', 1); host.play_sound('{sound}', 1)")
    page.wait_for_function(f"decoded.length > {len(names('sounds'))}")
    assert page.evaluate("started.length") == 0

    page.keyboard.press("Enter")
    page.wait_for_function("started[0]?.context.state === 'running'")
    page.evaluate("started[0].context.suspend()")
    page.mouse.click(5, 5)
    page.wait_for_function("started[0].context.state === 'running'")

    for hidden, state in ((True, "suspended"), (False, "running")):
        page.evaluate(SET_HIDDEN, hidden)
        page.wait_for_function(f"started[0].context.state === '{state}'")

    probe.run(f"host.play_music('{tune}', 0.5); host.play_sound('{sound}', 1)")
    assert page.evaluate("started.map((source) => source.loop)") == [True, False]


def test_a_tune_goes_on_from_where_another_interrupted_it(probe):
    page, (first, second) = probe.page, names("music")[:2]
    page.keyboard.press("Enter")
    for count, tune in enumerate((first, second, first), 1):
        probe.run(f"host.play_music('{tune}', 1)")
        page.wait_for_function(f"started.length === {count}")
        page.wait_for_function("started.at(-1).context.currentTime > started.at(-1).at + 0.3")
    places, times = page.evaluate("[started.map((s) => s.from), started.map((s) => s.at)]")
    assert places[:2] == [0, 0]
    assert 0.25 < places[2] <= times[1] - times[0] + 0.05
