"""Browsers that decode no Ogg Vorbis, or that are too old for the arcade."""

import pytest

from tests.browser.test_loading import expect_failure
from tests.browser.test_sound import LISTEN, WITHOUT_OGG, names

KEPT = """async () => {
    const kept = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(kept)).flat().map((request) => request.url);
}"""


def endings(urls):
    return [url[-3:] for url in urls if "/sounds/" in url or "/music/" in url]


@pytest.mark.parametrize(
    ("script", "encoding"), [("", "ogg"), (WITHOUT_OGG, "mp3")], ids=["ogg", "mp3"]
)
def test_only_the_encoding_that_decodes_is_played_and_kept(new_arcade, script, encoding):
    arcade = new_arcade(service_workers="allow")
    arcade.page.add_init_script(LISTEN + script)
    arcade.open().page.wait_for_function("navigator.serviceWorker.controller")
    arcade.press("ArrowRight")
    arcade.page.wait_for_function("started.some((source) => source.loop)")
    assert set(endings(arcade.requests)) == {encoding}
    kept = endings(arcade.page.evaluate(KEPT))
    assert kept == [encoding] * len(names("sounds") + names("music"))


def test_a_browser_that_is_too_old_is_told_what_it_lacks_before_the_download(arcade):
    arcade.page.add_init_script("delete window.DecompressionStream")
    arcade.page.goto(arcade.url)
    expect_failure(arcade, "Safari 16.4", "no DecompressionStream")
    assert not [url for url in arcade.requests if url.endswith((".wasm", ".gz", ".br"))]
    arcade.problems.clear()
