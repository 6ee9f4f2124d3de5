"""The service worker, against a server that really stops and a folder that is really replaced."""

import json
import re
import shutil
import threading
from pathlib import Path

import pytest

from games.catalog import GAMES
from games.site import page as page_builder
from games.site import serve, worker
from games.site.build import build_site
from tests.browser.arcade import serving
from tests.browser.test_sound import LISTEN


class Pages:
    """A host of one test's own."""

    def __init__(self, folder, monkeypatch):
        self.server = serve.SiteServer(folder, "127.0.0.1", 0)
        self.sent = []
        self.is_cut_off = lambda path: False
        answer = serve._Handler.do_GET

        def answer_and_hang_up(handler):
            handler.close_connection = True
            if not self.is_cut_off(handler.path):
                self.sent.append(handler.path)
                answer(handler)

        monkeypatch.setattr(serve._Handler, "do_GET", answer_and_hang_up)
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def deploy(self, folder):
        self.server.folder = folder

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


@pytest.fixture(scope="module", autouse=True)
def _updates_have_begun(browser, tmp_path_factory):
    """A new Chromium puts off every worker's update until one of its tabs has been idle."""
    folder = tmp_path_factory.mktemp("idle")
    (folder / "index.html").write_text("Idle")
    (folder / "idle.js").touch()
    with serving(folder) as url, browser.new_page() as page:
        page.goto(url)
        page.evaluate("""async () => {
            await navigator.serviceWorker.register("idle.js");
            await (await navigator.serviceWorker.ready).update();
        }""")


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("next")
    scripts = shutil.copytree(page_builder.PAGE, scratch / "page")
    with (scripts / "start.js").open("a") as script:
        script.write("export const isChanged = true;\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(page_builder, "PAGE", scripts)
        build_site(scratch / "site")
    return scratch / "site"


@pytest.fixture
def pages(site, monkeypatch):
    pages = Pages(site, monkeypatch)
    yield pages
    pages.stop()


@pytest.fixture
def visitor(new_arcade, pages):
    """A tab that has been to the lobby once."""
    arcade = new_arcade(service_workers="allow")
    arcade.url = pages.server.url
    arcade.page.add_init_script(LISTEN)
    arcade.page.add_init_script("performance.setResourceTimingBufferSize(1000)")
    arcade.open().page.wait_for_function("navigator.serviceWorker.controller")
    return arcade


def build_of(site):
    return json.loads(
        re.search(r'id="build"[^>]*>(.*?)</script>', (site / "index.html").read_text())[1]
    )


def folder_of(site):
    return build_of(site)["folders"]["app"]


def running_build(page):
    return json.loads(page.text_content("#build"))["folders"]["app"]


def wait_for_caches(page, *sites, others=()):
    """Until the worker is at rest, with these builds and no more, snapshots aside."""
    own = (name for b in map(build_of, sites) for name in (b["edition"], *b["folders"].values()))
    names = {*others, *(f"coinless:/coinless/:{name}" for name in own)}
    look = """async () => {
        const { installing, waiting, active } = await navigator.serviceWorker.ready;
        return !installing && !waiting && active.state === "activated"
            && (await caches.keys()).filter((name) => !name.includes(":start-"));
    }"""
    for _ in range(200):
        if (found := page.evaluate(look)) and sorted(found) == sorted(names):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"the caches are {found}, not {names}")


def fail_to_update(page):
    """And wait for the end of it, since an update that is asked for meanwhile would fail too."""
    page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update().catch(() => {});
        while (registration.installing) await new Promise((then) => setTimeout(then, 50));
    }""")


def play_with_sound(arcade, game):
    """Its own tune loops, and a sound of the run is heard."""
    page = arcade.page
    page.evaluate(f"started.length = 0; location.hash = 'game={game}&seed=7'")
    arcade.wait_until(f"status.game === '{game}' && status.scene === 'title'")
    arcade.press("Enter")
    arcade.wait_for_scene("play")
    page.evaluate("started = started.filter((source) => source.loop)")
    page.wait_for_function(
        f"""performance.getEntriesByType("resource").some((file) =>
            file.name.endsWith("music/{game}.ogg") && file.responseStatus === 200)
        && started.some((source) => source.loop)"""
    )
    for _ in range(200):
        arcade.press("Space", "ArrowUp", "ArrowLeft")
        if page.evaluate("started.some((source) => !source.loop)"):
            return
    pytest.fail(f"{game} made no sound")


def forget_downloads(arcade):
    """Empty the browser's own cache, which would hide a file that the worker had not kept."""
    arcade.page.context.new_cdp_session(arcade.page).send("Network.clearBrowserCache")


def test_after_one_visit_every_game_plays_with_sound_and_no_server(visitor, pages):
    runtime = [path for path in pages.sent if "pyodide" in path or "stdlib" in path]
    assert len(runtime) == len(set(runtime)) == 4
    pages.stop()
    forget_downloads(visitor)
    assert visitor.reload().status()["scene"] == "lobby"
    for game in GAMES:
        play_with_sound(visitor, game.name)
    assert not visitor.problems
    assert not visitor.page.evaluate("fetch('pygame/').then(() => true, () => false)")
    visitor.problems.clear()


def test_a_deploy_is_taken_whole_or_not_at_all_and_clears_only_our_old_cache(
    visitor, pages, site, next_site
):
    page, neighbour = visitor.page, "coinless:/coinless/fork/:0123456789abcdef"
    page.evaluate("name => caches.open(name)", neighbour)
    pages.deploy(next_site)
    pages.is_cut_off = lambda path: path.endswith("coinless.tar.gz")
    with page.expect_request("**/?kept"):
        page.reload(wait_until="commit")
    page.wait_for_function("window.coinless?.status().scene === 'lobby'")
    assert (running_build(page), page.url) == (folder_of(site), visitor.url)
    fail_to_update(page)
    visitor.problems.clear()

    pages.is_cut_off = lambda path: False
    visitor.requests.clear()
    pages.sent.clear()
    forget_downloads(visitor)
    assert running_build(visitor.reload().page) == folder_of(next_site)
    assert not [url for url in visitor.requests if folder_of(site) in url and ".ogg" not in url]
    wait_for_caches(page, next_site, others=[neighbour])
    fetched_again = {path.split("/")[2] for path in pages.sent if path.count("/") > 2}
    assert fetched_again == {folder_of(next_site)}
    pages.stop()
    forget_downloads(visitor)
    assert running_build(visitor.reload().page) == folder_of(next_site)


def test_a_deploy_during_a_run_leaves_that_tab_its_own_build_and_sounds(
    visitor, pages, site, next_site
):
    play_with_sound(visitor, "breakout")
    tick = visitor.status()["tick"]
    pages.deploy(next_site)
    visitor.page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update())")
    wait_for_caches(visitor.page, site, next_site)
    assert visitor.status()["tick"] >= tick
    forget_downloads(visitor)
    play_with_sound(visitor, "leap")
    assert running_build(visitor.page) == folder_of(site)

    assert running_build(visitor.reload().page) == folder_of(next_site)
    visitor.page.reload()
    wait_for_caches(visitor.page, next_site)


@pytest.fixture
def released_site(tmp_path):
    """The service worker of release 1.0, keeping a stand-in for that release's page."""
    folder, released = "0123456789abcdef", Path(__file__).parent.parent / "released"
    (tmp_path / folder).mkdir()
    (tmp_path / folder / "start.js").write_text(
        "navigator.serviceWorker.register('service-worker.js')"
    )
    (tmp_path / "favicon.ico").touch()
    (tmp_path / "index.html").write_text(
        f'<link rel="icon" href="favicon.ico"><script src="{folder}/start.js"></script>Release 1.0'
    )
    hashes = {
        name: worker._integrity(tmp_path / name) for name in ("index.html", f"{folder}/start.js")
    }
    edition = json.dumps({"folder": folder, "hashes": hashes})
    source = (released / "service-worker-1.js").read_text(encoding="utf-8")
    (tmp_path / worker.WORKER).write_text(f"const EDITION = {edition};\n{source}")
    return tmp_path, (released / "storage-1/save.json").read_text(encoding="utf-8")


def test_a_player_with_the_released_worker_upgrades_with_their_scores_and_then_plays_offline(
    new_arcade, pages, site, released_site
):
    old_site, save = released_site
    arcade = new_arcade(service_workers="allow")
    arcade.url, page = pages.server.url, arcade.page
    pages.deploy(old_site)
    page.goto(arcade.url)
    page.wait_for_function("navigator.serviceWorker.controller")
    page.evaluate("save => { localStorage['coinless:save'] = save }", save)
    pages.deploy(site)
    pages.is_cut_off = lambda path: True
    page.reload()
    assert page.inner_text("body") == "Release 1.0"
    fail_to_update(page)
    arcade.problems.clear()

    pages.is_cut_off = lambda path: False
    assert arcade.reload().status()["scene"] == "lobby"
    wait_for_caches(page, site)
    pages.stop()
    forget_downloads(arcade)
    page.goto("about:blank")
    slot, record = next(iter(json.loads(save)["records"].items()))
    game, mode = slot.split("/")
    arcade.open(f"#game={game}&mode={mode}").click("Records")
    arcade.read(str(record["top"][0]["score"]))


@pytest.mark.parametrize(
    "browser_quirk",
    [
        "delete Navigator.prototype.serviceWorker; delete Navigator.prototype.locks",
        "navigator.serviceWorker.register = navigator.locks.request = () => Promise.reject('no')",
    ],
    ids=["unsupported", "refused"],
)
def test_without_a_worker_the_arcade_plays_as_ever(new_arcade, browser_quirk):
    arcade = new_arcade(service_workers="allow")
    arcade.page.add_init_script(browser_quirk)
    arcade.open("#game=breakout").press("Enter")
    assert arcade.wait_for_scene("play")["game"] == "breakout"
