import errno
import io
import shutil
import subprocess
import tarfile
import zipfile

import pytest

from games.core.errors import CoinlessError
from games.site import build, bytecode, node, page, staging
from games.site.build import build_site, ensure_built


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    build_site(folder)
    return folder


@pytest.fixture
def site(built, tmp_path):
    return shutil.copytree(built, tmp_path / "site")


def listing(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def unbrotlied(data):
    script = "process.stdout.write(zlib.brotliDecompressSync(fs.readFileSync(0)))"
    done = subprocess.run(["node", "-e", script], input=data, capture_output=True, check=True)
    return io.BytesIO(done.stdout)


def names_in(packed):
    with tarfile.open(fileobj=unbrotlied(packed)) as tar:
        return tar.getnames()


def test_the_archive_holds_only_what_the_browser_runs_precompiled(built):
    (archive,) = built.glob("*/coinless.tar.gz")
    with tarfile.open(archive) as tar:
        names = tar.getnames()
        code = names_in(tar.extractfile("assets/lobby.tar.br").read())
    assert [name for name in names if name.endswith((".py", ".ogg"))] == ["assets/main.py"]
    assert "games/hosts/browser.pyc" in code
    assert not [name for name in code if name.startswith(("games/site", "games/cli"))]
    assert not [name for name in code if "pygame" in name]
    assert {name for name in code if name.endswith("rules.pyc")} <= {"games/core/rules.pyc"}
    later = names_in(next(built.glob("*/games.tar.br")).read_bytes())
    assert {"games/leap/arcade/rules.pyc", "games/cabinet/screens/editor.pyc"} <= set(later)


def test_the_same_sources_build_the_same_bytes(built, tmp_path):
    build_site(tmp_path)
    assert listing(tmp_path) == listing(built)
    differing = [
        n for n in listing(built) if (built / n).read_bytes() != (tmp_path / n).read_bytes()
    ]
    assert differing == []


def test_the_standard_library_is_cut_down_and_precompiled(built):
    (stdlib,) = built.glob("*/python_stdlib.zip.br")
    with zipfile.ZipFile(unbrotlied(stdlib.read_bytes())) as archive:
        names = set(archive.namelist())
    assert {"json/decoder.pyc", "traceback.pyc", "encodings/cp1252.pyc"} <= names
    assert not {"unittest/__init__.pyc", "pydoc.pyc", "encodings/big5.pyc"} & names


def test_imports_are_found_inside_functions_and_packages():
    source = "import pygame\nfrom . import csv\ndef f():\n  import zlib\n  from urllib import parse"
    assert bytecode.stdlib_imports({"a.py": source}) == {"zlib", "urllib", "urllib.parse"}


def test_a_syntax_error_names_its_file_and_line():
    with pytest.raises(CoinlessError, match=r"^games/a\.py:2: "):
        bytecode.stdlib_imports({"games/a.py": "\ndef"})


def test_what_a_wheel_carries_inside_the_package_is_staged_once(tmp_path, monkeypatch):
    package = tmp_path / "games"
    kept = ("main.py", "app.py", "assets/font.txt", "assets/music/a.ogg")
    for name in (*kept, "cli.py", "site/build.py", "web/index.tmpl", "leap/__pycache__/a.pyc"):
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        (package / name).touch()
    for name, folder in (("PACKAGE", package), ("ROOT", package), ("ASSETS", package / "assets")):
        monkeypatch.setattr(staging, name, folder)
    for with_audio, audio in ((False, set()), (True, {"assets/music/a.ogg"})):
        staging.stage_app(tmp_path / "stage", with_audio)
        assert listing(tmp_path / "stage") == {"main.py", "games/app.py", "assets/font.txt"} | audio


def test_a_changed_source_gives_a_new_folder_and_the_owners_files_stay(site, tmp_path, monkeypatch):
    (old,) = site.glob("*/start.js")
    folders = set(site.iterdir())
    (site / "CNAME").write_text("arcade.example")
    web = shutil.copytree(node.WEB, tmp_path / "web", ignore=lambda *_: ["node_modules"])
    with (web / "page/start.js").open("a") as script:
        script.write("export const isChanged = true;\n")
    monkeypatch.setattr(build, "WEB", web)
    monkeypatch.setattr(page, "PAGE", web / "page")
    ensure_built(site)
    (new,) = site.glob("*/start.js")
    assert len(folders - set(site.iterdir())) == 1
    assert new.parent != old.parent
    assert old.parent.name not in (site / "index.html").read_text(encoding="utf-8")
    assert (site / "CNAME").read_text() == "arcade.example"


def test_a_site_is_built_again_only_if_it_has_been_disturbed(site, monkeypatch):
    builds = []
    monkeypatch.setattr(build, "build_site", builds.append)
    ensure_built(site)
    assert builds == []
    (site / "index.html").write_text("another page")
    ensure_built(site)
    assert builds == [site]


@pytest.fixture
def quick_build(built, monkeypatch):
    """Building copies a site that was built earlier."""
    pages = shutil.ignore_patterns(build.RECORD)
    monkeypatch.setattr(build, "write_page", lambda to, _: shutil.copytree(built, to, ignore=pages))


@pytest.mark.usefixtures("quick_build")
@pytest.mark.parametrize("name", [".git/HEAD", ".DS_Store"])
def test_a_folder_with_only_a_repository_or_clutter_counts_as_empty(built, tmp_path, name):
    out = tmp_path / "out"
    (out / name).parent.mkdir(parents=True)
    (out / name).write_text("mine")
    build_site(out)
    assert listing(out) == listing(built) | {name}
    assert (out / name).read_text() == "mine"


@pytest.mark.usefixtures("quick_build")
@pytest.mark.parametrize(
    "record", [None, b"", b"\xff{", b"[]", b'{"names": 5}', b'{"names": [[]]}']
)
def test_a_site_with_a_damaged_record_is_mended_and_the_owners_files_stay(site, built, record):
    (site / "CNAME").write_text("arcade.example")
    (site / "index.html").unlink()
    (code,) = site.glob("*/start.js")
    code.parent.rename(site / ("0" * 16))
    (site / build.RECORD).unlink()
    if record is not None:
        (site / build.RECORD).write_bytes(record)
    ensure_built(site)
    assert listing(site) == listing(built) | {"CNAME"}


@pytest.mark.usefixtures("quick_build")
def test_a_full_disk_is_named_and_the_next_build_mends_the_folder(site, built, monkeypatch):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(build, "copy_files", no_room)
        with pytest.raises(CoinlessError, match=r"^cannot build the site: .*No space left"):
            build_site(site)
    ensure_built(site)
    assert listing(site) == listing(built)


def test_a_folder_or_file_that_is_not_a_build_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(CoinlessError, match="not a Coinless build"):
        build_site(tmp_path)
    with pytest.raises(CoinlessError, match=r"index\.html"):
        build_site(tmp_path / "index.html")
    assert (tmp_path / "index.html").read_text() == "mine"


@pytest.mark.usefixtures("quick_build")
def test_a_build_that_fails_leaves_the_earlier_one(site, built, monkeypatch):
    def fail(_):
        raise CoinlessError("no CDN")

    monkeypatch.setattr(build, "add_stock_page", fail)
    with pytest.raises(CoinlessError, match="no CDN"):
        build_site(site, with_stock=True)
    assert listing(site) == listing(built)


@pytest.mark.parametrize("missing", ["node", "npm"])
def test_a_missing_tool_gets_a_plain_message(missing, tmp_path, monkeypatch):
    which = shutil.which
    monkeypatch.setattr(shutil, "which", lambda name: None if name == missing else which(name))
    monkeypatch.setattr(node, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(node, "pinned", lambda _: "0.0.1")
    with pytest.raises(CoinlessError, match=f"^{missing} was not found: .* Node 20 or newer"):
        build_site(tmp_path / "site")
    assert not (tmp_path / "site").exists()
