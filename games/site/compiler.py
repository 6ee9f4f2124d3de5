"""Compiles sources into a zip of bytecode. It runs in Pyodide, by way of `web/run-python.js`."""

import ast
import importlib
import importlib.util
import json
import marshal
import sys
import zipfile
from pathlib import Path

STDLIB = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
UNCHECKED_HASH = (1).to_bytes(4, "little")


def stdlib_sources(modules: list[str]) -> dict[str, str]:
    """The part of the standard library that Pyodide and these modules load."""
    for module in modules:
        try:
            importlib.import_module(module)
        except ImportError:
            continue  # Not every name is a module, and not every module is in Pyodide.
    loaded = {module.replace(".", "/") for module in sys.modules}
    with zipfile.ZipFile(STDLIB) as stdlib:
        return {
            name: stdlib.read(name).decode()
            for name in stdlib.namelist()
            if name.removesuffix(".py").removesuffix("/__init__") in loaded
        }


def without_docstrings(tree: ast.Module) -> ast.Module:
    """Classes keep theirs, because a dataclass that has none takes time to write one."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.FunctionDef) and ast.get_docstring(node):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
    return tree


def bytecode(name: str, source: str, optimize: int) -> bytes:
    try:
        # A module with a `__future__` import may have nothing before it but its docstring.
        is_kept = optimize == 2 or "__future__" in source
        tree = source if is_kept else without_docstrings(ast.parse(source, name))
        code = compile(tree, name, "exec", dont_inherit=True, optimize=optimize)
    except SyntaxError as error:
        raise SyntaxError(f"{name}:{error.lineno}: {error.msg}") from None
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + bytes(8) + marshal.dumps(code)


def write_zip(sources: dict[str, str], optimize: int) -> None:
    with zipfile.ZipFile("/tmp/result", "w") as archive:
        for name, source in sorted(sources.items()):
            entry = zipfile.ZipInfo(name + "c")
            archive.writestr(entry, bytecode(name, source, optimize))


if __name__ == "__main__":
    job = json.loads(Path("/tmp/job").read_bytes())
    if "modules" in job:
        write_zip(stdlib_sources(job["modules"]), optimize=2)
    else:
        # The app keeps its assertions, as on the desktop.
        write_zip(job["sources"], optimize=0)
