import json

import pytest
from playwright.sync_api import expect

from games.site import serve

STARTING_FILES = (
    "pyodide.asm.wasm.br",
    "pyodide.asm.js.br",
    "pyodide.mjs",
    "brotli_dec_wasm.js",
    "brotli_dec_wasm_bg.wasm",
    "python_stdlib.zip.br",
    "coinless.tar.gz",
)
FIELDS = ("game", "mode", "seed", "tick", "score", "lives", "level", "outcome")


def expect_failure(arcade, message, cause):
    arcade.wait_for_scene("error")
    expect(arcade.page.get_by_role("alert")).to_contain_text(message)
    expect(arcade.page.get_by_role("alert")).to_contain_text(cause)
    expect(arcade.page.get_by_role("button", name="Retry")).to_be_focused()


def retry(arcade):
    arcade.page.unroute_all()
    with arcade.page.expect_navigation():
        arcade.page.keyboard.press("Space")
    arcade.problems.clear()
    return arcade.wait_for_start().status()


def test_the_title_and_true_progress_show_while_the_runtime_comes_and_then_the_app(arcade):
    page, held = arcade.page, {}
    for name in STARTING_FILES:
        page.route(
            f"**/{name}", lambda route: held.update({route.request.url.split("/")[-1]: route})
        )
    page.goto(arcade.url)
    while len(held) < len(STARTING_FILES) - 1 and arcade.status()["scene"] == "loading":
        arcade.wait_frames()
    expect(page.get_by_role("heading", name="Coinless")).to_be_visible()
    assert arcade.status() == {"scene": "loading"} | dict.fromkeys(FIELDS)
    assert page.evaluate("performance.getEntriesByName('first-frame')") == []
    assert set(held) == set(STARTING_FILES) - {"coinless.tar.gz"}

    sizes = {name: next(arcade.site.glob(f"*/{name}")).stat().st_size for name in STARTING_FILES}
    arrived = 0
    for name, size in sizes.items():
        expect(page.get_by_role("progressbar")).to_have_js_property(
            "value", arrived / sum(sizes.values())
        )
        while name not in held:
            arcade.wait_frames()
        held[name].continue_()
        arrived += size
    arcade.wait_for_scene("lobby")
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_the_lobby_opens_with_no_click_and_no_file_comes_twice_or_too_soon(arcade):
    assert arcade.open().status()["scene"] == "lobby"
    assert set(arcade.status()) >= set(FIELDS)
    (first_frame,) = arcade.page.evaluate(
        "performance.getEntriesByName('first-frame').map((mark) => mark.startTime)"
    )
    sounds = "performance.getEntriesByType('resource').filter((r) => r.name.endsWith('.ogg'))"
    arcade.page.wait_for_function(f"{sounds}.length")
    assert min(arcade.page.evaluate(f"{sounds}.map((r) => r.startTime)")) >= first_frame

    folders = json.loads(arcade.page.text_content("#build"))["folders"].values()
    files = [url.removeprefix(arcade.url) for url in arcade.requests]
    files = [file for file in files if file not in ("", "favicon.png", "manifest.webmanifest")]
    assert len(files) == len(set(files))
    assert {file.partition("/")[0] for file in files} == set(folders)


def test_each_download_that_fails_is_reported_and_retry_tries_it_again(arcade):
    page = arcade.page
    for name in (*STARTING_FILES, "games.tar.br", "start.js"):
        page.unroute_all()
        page.route(f"**/{name}", lambda route: route.abort())
        with page.expect_navigation():
            if page.url == arcade.url:
                page.get_by_role("button", name="Retry").click()
            else:
                page.goto(arcade.url)
        expect_failure(arcade, "could not be downloaded", name)
    assert retry(arcade)["scene"] == "lobby"


@pytest.mark.parametrize(
    "name", ["pyodide.asm.wasm.br", "pyodide.asm.js.br", "python_stdlib.zip.br"]
)
def test_a_download_that_breaks_off_is_reported(arcade, name, monkeypatch):
    send_file = serve._Handler._send_file

    def send_part(handler, file):
        if file.name != name:
            send_file(handler, file)
            return
        body = file.read_bytes()
        handler.send_response(200)
        handler.send_header("Content-Type", "application/octet-stream")
        handler.send_header("Content-Length", len(body))
        handler.send_header("Connection", "close")
        handler.end_headers()
        handler.wfile.write(body[: len(body) // 2])

    monkeypatch.setattr(serve._Handler, "_send_file", send_part)
    arcade.page.goto(arcade.url)
    expect_failure(arcade, "could not be downloaded", name)
    arcade.problems.clear()


def test_retry_after_a_missing_file_opens_the_same_link(arcade):
    arcade.page.route("**/*.wasm.br", lambda route: route.fulfill(status=404))
    arcade.page.goto(arcade.url + "#game=breakout")
    expect_failure(arcade, "could not be downloaded", "404")
    assert retry(arcade)["game"] == "breakout"


def test_a_stalled_download_is_given_up(arcade):
    arcade.page.clock.install()
    arcade.page.route("**/*.wasm.br", lambda route: None)
    arcade.page.goto(arcade.url)
    expect(arcade.page.get_by_role("progressbar")).not_to_have_js_property("value", 0)
    arcade.page.clock.fast_forward("01:00")
    expect_failure(arcade, "could not be downloaded", "nothing came for 30 seconds")
    arcade.problems.clear()


def test_a_browser_without_webassembly_is_told_so(arcade):
    arcade.page.add_init_script("delete window.WebAssembly")
    arcade.page.goto(arcade.url)
    expect_failure(arcade, "needs WebAssembly", "no WebAssembly")
    arcade.problems.clear()


def test_webassembly_that_the_browser_refuses_is_reported(arcade):
    arcade.page.route(
        "**/*.wasm.br", lambda route: route.fulfill(body="junk", content_type="application/wasm")
    )
    arcade.page.goto(arcade.url)
    expect_failure(arcade, "stopped because of an error", "WebAssembly")
    arcade.problems.clear()


def test_a_python_error_during_play_is_shown_as_text_and_retry_starts_again(arcade):
    arcade.replace_main("""
from games.engine.stage import Stage
from games.hosts import open_host

async def main():
    host = open_host()
    host.show(Stage(1, 1, 1, 1), [])
    await host.next_frame()
    raise ValueError("<b>tilt</b> é")
""")
    arcade.page.goto(arcade.url)
    expect_failure(arcade, "stopped because of an error", "ValueError: <b>tilt</b> é")
    assert retry(arcade)["scene"] == "lobby"


def test_the_cut_down_library_still_has_the_codecs_and_tracebacks(probe):
    for codec in ("utf-8", "utf-8-sig", "utf-16", "cp1252", "latin-1"):
        assert probe.run(f"'é'.encode('{codec}').decode('{codec}')") == "é"
    assert "Did you mean: 'poll'?" in probe.run("""
import traceback
try:
    host.pol()
except AttributeError:
    report = traceback.format_exc()
report
""")


def test_the_lobby_works_before_the_games_have_come_and_a_choice_waits_for_them(arcade):
    held = []
    arcade.page.route("**/games.tar.br", lambda route: held.append(route))
    arcade.page.goto(arcade.url)
    arcade.wait_for_start().press("ArrowRight", "Enter")
    expect(arcade.page.locator("#announcer")).to_contain_text("Loading the games")
    held[0].continue_()
    assert arcade.wait_for_scene("title")["game"] == "invaders"
