"""Precompiles the app and the standard library, which Pyodide would otherwise do at every start."""

import ast
import hashlib
import json
import sys
import tempfile
from pathlib import Path

from games.engine.errors import CoinlessError
from games.site.node import WEB, cache_folder, find_node, pinned_pyodide, run_tool

COMPILER = Path(__file__).with_name("compiler.py")
RUNNER = WEB / "run-python.js"
CACHED_RESULTS = 40

# What the standard library and Pyodide import late, where no scan of the app can see it.
LATE_IMPORTS = (
    *("tarfile", "gzip", "shutil", "encodings.cp437"),  # To unpack the app.
    *("traceback", "linecache", "tokenize", "ast", "unicodedata", "warnings"),  # To report errors.
    *("copy", "copyreg", "heapq"),  # For dataclasses and collections.
    *(f"encodings.{codec}" for codec in ("ascii", "utf_8", "utf_8_sig", "cp1252", "latin_1")),
    *(f"encodings.{codec}" for codec in ("utf_16", "utf_16_le", "utf_16_be", "unicode_escape")),
    "pyodide.ffi",
)


def stdlib_imports(sources: dict[str, str]) -> set[str]:
    """Whatever may be a standard module that these files import, even inside a function."""
    names: set[str] = set()
    for place, source in sources.items():
        try:
            tree = ast.parse(source)
        except SyntaxError as error:
            raise CoinlessError(f"{place}:{error.lineno}: {error.msg}") from None
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
                # A module taken from a package looks like any other name, but is in lower case.
                names.update(f"{node.module}.{a.name}" for a in node.names if a.name.islower())
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}


def precompile(app: Path, pyodide: Path) -> Path:
    """Swap a staged app's `games/**.py` for `games.zip`. Give the standard library it needs."""
    sources = {
        path.relative_to(app).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(app.rglob("*.py"))
    }
    modules = sorted(stdlib_imports(sources).union(LATE_IMPORTS))
    stdlib = _compile({"modules": modules}, pyodide, pyodide / "python_stdlib.zip")
    del sources["main.py"]
    (app / "games.zip").write_bytes(_compile({"sources": sources}, pyodide, stdlib).read_bytes())
    for place in sources:
        (app / place).unlink()
    return stdlib


def _compile(job: object, pyodide: Path, stdlib: Path) -> Path:
    """Run the compiler on a job, unless the cache has its result."""
    request = json.dumps(job).encode()
    key = hashlib.sha256(pinned_pyodide().encode() + COMPILER.read_bytes() + request)
    cached = cache_folder() / f"{key.hexdigest()[:32]}.zip"
    if cached.is_file():
        cached.touch()
        return cached
    with tempfile.TemporaryDirectory(dir=cached.parent) as scratch:
        job_file, result = Path(scratch) / "job", Path(scratch) / "result"
        job_file.write_bytes(request)
        arguments = [pyodide, stdlib, COMPILER, job_file, result]
        run_tool("precompile the app", [find_node(), RUNNER, *arguments])
        result.replace(cached)
    by_age = sorted(cached.parent.glob("*.zip"), key=lambda path: path.stat().st_mtime)
    for stale in by_age[:-CACHED_RESULTS]:
        stale.unlink(missing_ok=True)
    return cached
