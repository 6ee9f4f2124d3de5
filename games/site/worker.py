"""Writes the service worker, with the list of files that it keeps for offline play."""

import hashlib
import json
from base64 import b64encode
from pathlib import Path

from games.site.identity import PREVIEW
from games.site.node import WEB
from games.site.staging import files_under

WORKER = "service-worker.js"


def write_worker(site: Path, name: str) -> None:
    """Call this last. Any change to a file changes the worker, which is what a browser watches."""
    hashes = {
        path.relative_to(site).as_posix(): _integrity(path)
        for path in files_under(site, leave_out=(PREVIEW,))
    }
    edition = json.dumps({"name": name, "hashes": hashes}, indent=1)
    source = (WEB / "worker" / WORKER).read_text(encoding="utf-8")
    (site / WORKER).write_text(f"const EDITION = {edition};\n\n{source}", encoding="utf-8")


def _integrity(path: Path) -> str:
    return "sha256-" + b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()
