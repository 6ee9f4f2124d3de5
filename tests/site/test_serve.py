import gzip
import http.client
import threading

import pytest

from games.core.errors import CoinlessError
from games.site.serve import SiteServer, serve_site


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    site = tmp_path_factory.mktemp("served") / "site"
    (site / "pygame").mkdir(parents=True)
    names = ("index.html", "pygame/index.html", "a.wasm", "a b.mjs", "a.tar.gz", "a.ogg")
    for name in (*names, ".hidden", "../beside.txt"):
        (site / name).write_text(name)
    with SiteServer(site, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def get(server, path, headers=(), method="GET"):
    connection = http.client.HTTPConnection(*server.server_address)
    connection.request(method, path, headers=dict(headers))
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


@pytest.mark.parametrize(
    ("path", "location"),
    [
        ("/", "/coinless/"),
        ("/coinless", "/coinless/"),
        ("/coinless/pygame?x=1", "/coinless/pygame/?x=1"),
    ],
)
def test_the_root_and_folders_redirect(server, path, location):
    response = get(server, path)
    assert (response.status // 100, response.headers["Location"]) == (3, location)


@pytest.mark.parametrize(
    ("path", "file", "kind", "is_gzipped"),
    [
        ("", "index.html", "text/html", True),
        ("pygame/", "pygame/index.html", "text/html", True),
        ("a.wasm?v=1", "a.wasm", "application/wasm", True),
        ("a%20b.mjs", "a b.mjs", "text/javascript", True),
        ("a.tar.gz", "a.tar.gz", "application/gzip", False),
        ("a.ogg", "a.ogg", "audio/ogg", False),
    ],
)
def test_files_come_as_from_github_pages(server, path, file, kind, is_gzipped):
    response = get(server, f"/coinless/{path}", {"Accept-Encoding": "br, gzip"})
    assert response.headers.get_content_type() == kind
    assert response.headers["Cache-Control"] == "max-age=600"
    assert (response.headers["Content-Encoding"] == "gzip") == is_gzipped
    assert (gzip.decompress(response.body) if is_gzipped else response.body) == file.encode()
    assert get(server, f"/coinless/{path}").body == file.encode()


def test_an_unchanged_file_is_not_sent_again(server):
    tag = get(server, "/coinless/", method="HEAD").headers["ETag"]
    assert get(server, "/coinless/", {"If-None-Match": tag}).status == 304
    assert get(server, "/coinless/a.ogg", {"If-None-Match": tag}).status == 200


@pytest.mark.parametrize(
    "path", ["A.wasm", "a.wasm/", "a.wasm/b", ".hidden", "../beside.txt", "%2e%2e/beside.txt"]
)
def test_only_the_sites_files_are_found_and_only_in_their_own_case(server, path):
    assert get(server, f"/coinless/{path}").status == 404


def test_nothing_is_served_outside_the_sub_path(server):
    assert get(server, "/a.wasm").status == 404


def test_a_busy_or_impossible_port_gets_a_plain_message(server):
    port = server.server_address[1]
    with pytest.raises(CoinlessError, match=f"port {port} is in use"):
        serve_site(server.folder, "127.0.0.1", port, open_browser=False)
    with pytest.raises(CoinlessError, match="port 70000"):
        serve_site(server.folder, "127.0.0.1", 70000, open_browser=False)


def test_the_address_is_printed_and_opened_and_ctrl_c_ends_quietly(server, monkeypatch, capsys):
    opened, has_opened = [], threading.Event()

    def interrupt(_):
        has_opened.wait(60)
        raise KeyboardInterrupt

    monkeypatch.setattr("webbrowser.open", lambda url: (opened.append(url), has_opened.set()))
    monkeypatch.setattr(SiteServer, "serve_forever", interrupt)
    serve_site(server.folder, "127.0.0.1", 0, open_browser=True)
    assert opened[0].endswith("/coinless/")
    assert opened[0] in capsys.readouterr().out
