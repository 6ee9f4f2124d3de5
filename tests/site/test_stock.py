"""The `pygame/` page, built against a stand-in for pygbag's CDN on loopback."""

import socket
import tarfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from games.core.errors import CoinlessError
from games.site import stock
from tools import try_site

TEMPLATE = (
    "<title>{{cookiecutter.title}}</title>"
    '<script src="{{cookiecutter.cdn}}pythons.js" data-app="{{cookiecutter.archive}}"></script>'
)
# Asking it for the status fails at once, so nobody waits for a time limit.
BROKEN_RUNTIME = """
window.coinless = { status() { throw new Error("no arcade"); } };
throw new Error("the runtime has moved");
"""


@pytest.fixture(autouse=True)
def cdn(tmp_path, monkeypatch):
    """The folder that the stand-in serves. No test here can reach the real CDN."""
    folder = tmp_path / "cdn"
    folder.mkdir()
    (folder / "default.tmpl").write_text(TEMPLATE)
    (folder / "favicon.png").write_bytes(b"an icon")
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setattr(stock, "CDN", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield folder
        server.shutdown()


@pytest.fixture
def site(tmp_path):
    folder = tmp_path / "site"
    folder.mkdir()
    (folder / "index.html").write_text("the front page")
    return folder


@pytest.fixture
def tiny_app(monkeypatch):
    """pygbag packs the app before it turns to its CDN, and the real one takes it a while."""

    def stage_app(folder, with_audio):
        folder.mkdir()
        (folder / "main.py").write_text("print('Coinless')")

    monkeypatch.setattr(stock, "stage_app", stage_app)


@pytest.fixture
def dead_cdn(monkeypatch):
    """A port of our own, where nothing listens until a test says so."""
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        monkeypatch.setattr(stock, "CDN", f"http://127.0.0.1:{port.getsockname()[1]}/")
        yield port


def failure_of_adding_to(site):
    with pytest.raises(CoinlessError) as failure:
        stock.add_stock_page(site)
    assert [path.name for path in site.iterdir()] == ["index.html"]
    assert "\n" not in str(failure.value)
    assert stock.CDN in str(failure.value)
    return str(failure.value)


def test_the_page_is_the_cdns_template_filled_in_and_brings_the_app_and_its_sounds(site):
    stock.add_stock_page(site)
    assert (site / "pygame" / "index.html").read_text() == (
        f'<title>Coinless</title><script src="{stock.CDN}pythons.js" data-app="coinless"></script>'
    )
    assert (site / "index.html").read_text() == "the front page"
    with tarfile.open(site / "pygame" / "coinless.tar.gz") as archive:
        names = archive.getnames()
    assert {"assets/main.py", "assets/games/hosts/stock.py"} <= set(names)
    assert any(name.endswith(".ogg") for name in names)


@pytest.mark.parametrize("name", ["default.tmpl", "favicon.png"])
@pytest.mark.usefixtures("tiny_app")
def test_a_file_that_the_cdn_lacks_is_not_asked_for_again(site, cdn, name):
    (cdn / name).unlink()
    assert "404" in failure_of_adding_to(site)


@pytest.mark.usefixtures("tiny_app")
def test_a_cdn_that_is_down_is_named(site, dead_cdn):
    dead_cdn.close()
    assert "refused" in failure_of_adding_to(site)


@pytest.mark.usefixtures("tiny_app")
def test_a_cdn_that_never_answers_is_given_up_on(site, dead_cdn, monkeypatch):
    dead_cdn.listen()
    monkeypatch.setattr(stock, "TIME_LIMIT_SECONDS", 1)
    assert "no answer in 1 s" in failure_of_adding_to(site)


@pytest.mark.usefixtures("tiny_app")
def test_a_template_that_is_not_text_leaves_no_page(site, cdn):
    (cdn / "default.tmpl").write_bytes(b"\xff\xfe\xff")
    assert "UnicodeDecodeError" in failure_of_adding_to(site)


@pytest.mark.usefixtures("tiny_app")
def test_trying_a_page_whose_runtime_fails_reports_its_console(site, cdn, chromium):
    (cdn / "pythons.js").write_text(BROKEN_RUNTIME)
    stock.add_stock_page(site)
    with pytest.raises(CoinlessError, match="did not reach its title screen") as failure:
        try_site.play_breakout(site, "pygame/", chromium)
    assert "the runtime has moved" in failure.value.__notes__[0]
