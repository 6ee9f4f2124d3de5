"""Packs the app with pygbag, and lays out the page and the files that it loads."""

import hashlib
import json
import sys
from pathlib import Path

from games.site import audio
from games.site.bytecode import precompile
from games.site.identity import NAME, head_tags, write_identity
from games.site.licences import LICENCES, licences
from games.site.node import WEB, find_package, run_tool
from games.site.packing import brotli, bundled, undated
from games.site.staging import copy_files, stage_app
from games.site.standby import cabinet_links, furnishings
from games.site.worker import write_worker

PAGE = WEB / "page"
RUNTIME = ("pyodide.asm.wasm", "pyodide.asm.js")
LOADER = "pyodide.mjs"
DECODER = ("brotli_dec_wasm.js", "brotli_dec_wasm_bg.wasm")
ARCHIVE = "coinless.tar.gz"
STDLIB = "python_stdlib.zip.br"
GAMES_ARCHIVE = "games.tar.br"
INLINE_SCRIPTS = ("boot", "arrival", "standby")
SCRIPTS = ("start.js", "snapshot-maker.js")
STYLE_SHEETS = ("page.css", "standby.css")


def digest(files: dict[str, Path]) -> str:
    """Changes with the name or content of any file."""
    total = hashlib.sha256()
    for place, path in sorted(files.items()):
        total.update(place.encode() + hashlib.sha256(path.read_bytes()).digest())
    return total.hexdigest()[:16]


def write_page(site: Path, scratch: Path) -> None:
    """Write `index.html`, the icons, the service worker, and four folders with everything else.

    Each folder is named after its content. So a cached page never loads another build's files,
    and a player downloads again only the folders that have changed.
    """
    identity = head_tags()
    pyodide, decoder = find_package("pyodide"), find_package("brotli-dec-wasm") / "pkg"
    app = scratch / ARCHIVE.removesuffix(".tar.gz")
    stage_app(app, with_audio=False)
    made = dict(zip((STDLIB, GAMES_ARCHIVE), precompile(app, pyodide), strict=True))
    made |= {f"{name}.br": brotli((pyodide / name).read_bytes()) for name in RUNTIME}
    made |= {name: bundled(PAGE / name) for name in SCRIPTS}
    packed = _pack(app)
    made[ARCHIVE] = undated(packed / ARCHIVE)
    for name, data in made.items():
        (scratch / name).write_bytes(data)

    runtime = {name: decoder / name for name in DECODER} | {LOADER: pyodide / LOADER}
    runtime |= {name: scratch / name for name in (*(f"{name}.br" for name in RUNTIME), STDLIB)}
    contents = {
        "runtime": runtime,
        "app": {name: scratch / name for name in (ARCHIVE, *SCRIPTS)},
        "games": {GAMES_ARCHIVE: scratch / GAMES_ARCHIVE},
        "sounds": audio.audio_files(),
    }
    folders = {part: digest(files) for part, files in contents.items()}
    for part, files in contents.items():
        copy_files(files, site / folders[part])
    copy_files({"favicon.png": packed / "favicon.png"}, site)

    paths = {name: f"{folders['runtime']}/{name}" for name in runtime}
    paths[ARCHIVE] = f"{folders['app']}/{ARCHIVE}"
    edition = hashlib.sha256("".join(folders.values()).encode()).hexdigest()[:16]
    build = {
        "folders": folders,
        "edition": edition,
        "paths": paths | {GAMES_ARCHIVE: f"{folders['games']}/{GAMES_ARCHIVE}"},
        "sizes": {name: (site / path).stat().st_size for name, path in paths.items()},
        "lock": json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}},
        "sounds": audio.names("sounds"),
        "tunes": audio.tune_seconds(),
    }
    fields = {
        "build": json.dumps(build),
        "script": f"{folders['app']}/{SCRIPTS[0]}",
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
    write_worker(site, edition)


def _source(name: str) -> str:
    return (PAGE / name).read_text(encoding="utf-8")


def _pack(app: Path) -> Path:
    """With a template and an icon of our own, pygbag needs no network."""
    command: list[str | Path] = [sys.executable, "-m", "pygbag", "--build", "--no_opt"]
    command += ["--title", NAME, "--template", WEB / "index.tmpl"]
    command += ["--icon", WEB / "favicon.png", app]
    run_tool("pack the app with pygbag", command, app.parent)
    return app / "build" / "web"
