"""Packs the app with pygbag, and lays out the page and the files that it loads."""

import hashlib
import json
import sys
from pathlib import Path

from games.site import audio
from games.site.bytecode import precompile
from games.site.identity import NAME, head_tags, write_identity
from games.site.licences import LICENCES, licences
from games.site.node import WEB, find_pyodide, run_tool
from games.site.staging import copy_files, stage_app
from games.site.standby import cabinet_links, furnishings
from games.site.worker import write_worker

PAGE = WEB / "page"
RUNTIME = ("pyodide.asm.wasm", "pyodide.asm.js", "pyodide.mjs")
ARCHIVE = "coinless.tar.gz"
STDLIB = "python_stdlib.zip.gz"
GAMES_ARCHIVE = "games.tar.gz"
INLINE_SCRIPTS = ("boot", "arrival", "standby")
STYLE_SHEETS = ("page.css", "standby.css")


def digest(files: dict[str, Path]) -> str:
    """Changes with the name or content of any file."""
    total = hashlib.sha256()
    for place, path in sorted(files.items()):
        total.update(place.encode() + hashlib.sha256(path.read_bytes()).digest())
    return total.hexdigest()[:16]


def write_page(site: Path, scratch: Path) -> None:
    """Write `index.html`, the icons, the service worker, and one folder with everything else.

    The folder is named after its content, so a cached page never loads another build's files.
    """
    identity = head_tags()
    pyodide = find_pyodide()
    app = scratch / ARCHIVE.removesuffix(".tar.gz")
    stage_app(app, with_audio=False)
    for name, data in zip((STDLIB, GAMES_ARCHIVE), precompile(app, pyodide), strict=True):
        (scratch / name).write_bytes(data)
    packed = _pack(app)

    to_start = {name: pyodide / name for name in RUNTIME}
    to_start |= {STDLIB: scratch / STDLIB, ARCHIVE: packed / ARCHIVE}
    scripts = {
        path.name: path for path in sorted(PAGE.glob("*.js")) if path.stem not in INLINE_SCRIPTS
    }
    files = to_start | {GAMES_ARCHIVE: scratch / GAMES_ARCHIVE} | scripts | audio.audio_files()
    folder = digest(files)
    copy_files(files, site / folder)
    copy_files({"favicon.png": packed / "favicon.png"}, site)

    build = {
        "folder": folder,
        "archive": ARCHIVE,
        "games": GAMES_ARCHIVE,
        "sizes": {name: path.stat().st_size for name, path in to_start.items()},
        "lock": json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}},
        "sounds": audio.names("sounds"),
        "tunes": audio.tune_seconds(),
    }
    preloads = [f'<link rel="modulepreload" href="{folder}/{name}">' for name in scripts]
    fields = {
        "build": json.dumps(build),
        "preloads": "\n  ".join(preloads),
        "identity": identity,
        "cabinets": cabinet_links(),
        "style": furnishings() + "".join(map(_source, STYLE_SHEETS)),
    }
    fields |= {name: _source(f"{name}.js") for name in INLINE_SCRIPTS}
    html = (packed / "index.html").read_text(encoding="utf-8")
    for field, text in fields.items():
        html = html.replace("{{coinless." + field + "}}", text)
    (site / "index.html").write_text(html, encoding="utf-8")
    (site / LICENCES).write_text(licences("site"), encoding="utf-8")
    write_identity(site)
    write_worker(site, folder)


def _source(name: str) -> str:
    return (PAGE / name).read_text(encoding="utf-8")


def _pack(app: Path) -> Path:
    """With a template and an icon of our own, pygbag needs no network."""
    command: list[str | Path] = [sys.executable, "-m", "pygbag", "--build", "--no_opt"]
    command += ["--title", NAME, "--template", WEB / "index.tmpl"]
    command += ["--icon", WEB / "favicon.png", app]
    run_tool("pack the app with pygbag", command, app.parent)
    return app / "build" / "web"
