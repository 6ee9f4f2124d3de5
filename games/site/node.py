"""Finds Node, and fetches the pinned Pyodide from npm once."""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from games.core.assets import ROOT
from games.core.errors import CoinlessError

WEB = ROOT / "web"
OLDEST_NODE = 20
TIME_LIMIT_SECONDS = 300


def cache_folder() -> Path:
    return platformdirs.user_cache_path("coinless", appauthor=False, ensure_exists=True)


def run_tool(task: str, command: Sequence[str | Path], folder: Path | None = None) -> str:
    """Give what a program printed. If it fails, say so in one line."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIME_LIMIT_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise CoinlessError(f"could not {task} in {TIME_LIMIT_SECONDS} seconds") from None
    if done.returncode:
        raise CoinlessError(f"could not {task}: {_cause(done.stderr or done.stdout)}")
    return done.stdout


def _cause(output: str) -> str:
    """npm opens its complaint with the cause. Python closes with it."""
    lines = output.strip().splitlines() or ["no reason was given"]
    from_npm = [line for line in lines if line.startswith(("npm error", "npm ERR!"))]
    return from_npm[0] if from_npm else lines[-1]


def _find(program: str) -> str:
    if not (path := shutil.which(program)):
        raise CoinlessError(
            f"{program} was not found: building the site needs Node {OLDEST_NODE} or newer, "
            "with npm (https://nodejs.org)"
        )
    return path


def find_node() -> str:
    node = _find("node")
    version = run_tool("run node", [node, "--version"]).strip()
    major = version.removeprefix("v").partition(".")[0]
    if not major.isdecimal() or int(major) < OLDEST_NODE:
        raise CoinlessError(f"building the site needs Node {OLDEST_NODE} or newer, not {version}")
    return node


def pinned_pyodide() -> str:
    package = json.loads((WEB / "package.json").read_bytes())
    return str(package["dependencies"]["pyodide"])


def find_pyodide() -> Path:
    """The folder of Pyodide's npm package, which is installed into the cache if need be."""
    version = pinned_pyodide()
    cached = cache_folder() / f"pyodide-{version}"
    for project in (WEB, cached):
        if _has_pyodide(project, version):
            return project / "node_modules" / "pyodide"
    find_node()
    command = [_find("npm"), "install", "--ignore-scripts", "--no-audit", "--no-fund"]
    # Only a whole installation takes the cached name, however many builds run or are cut short.
    with tempfile.TemporaryDirectory(dir=cached.parent) as scratch:
        project = Path(scratch) / "project"
        project.mkdir()
        (project / "package.json").write_text(json.dumps({"dependencies": {"pyodide": version}}))
        run_tool(f"fetch Pyodide {version} from npm", command, project)
        if not _has_pyodide(cached, version):
            shutil.rmtree(cached, ignore_errors=True)
            project.rename(cached)
    return cached / "node_modules" / "pyodide"


def _has_pyodide(project: Path, version: str) -> bool:
    try:
        package = json.loads((project / "node_modules/pyodide/package.json").read_bytes())
    except (OSError, ValueError):
        return False
    return bool(package["version"] == version)
