"""Archives and compresses the site's files, so that the same content gives the same bytes."""

import gzip
import io
import tarfile
from collections.abc import Mapping
from pathlib import Path

from games.core.errors import CoinlessError
from games.site.node import WEB, cached_result, find_package, pinned

BUNDLER = WEB / "bundle.js"
COMPRESSOR = WEB / "compress.js"
LONGEST_PATH = 88
"""The page reads 100 bytes of a path, and puts a folder in front of these."""
BEST, QUICK = 11, 9
"""Brotli's best takes half a minute over the runtime, and is worth it for a first download."""


def tar_of(files: Mapping[str, bytes]) -> bytes:
    """It has no dates or owners."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        for place, data in sorted(files.items()):
            if len(place.encode()) > LONGEST_PATH or not place.isascii():
                limit = f"up to {LONGEST_PATH} plain characters"
                raise CoinlessError(f"the site cannot carry {place}: its path may have {limit}")
            member = tarfile.TarInfo(place)
            member.size = len(data)
            tar.addfile(member, io.BytesIO(data))
    return packed.getvalue()


def undated(archive: Path) -> bytes:
    """A gzipped tar, without the times at which it and its files were made."""
    with tarfile.open(archive) as tar:
        opened = ((member.name, tar.extractfile(member)) for member in tar)
        return gzip.compress(tar_of({name: file.read() for name, file in opened if file}), mtime=0)


def bundled(script: Path) -> bytes:
    """A script, joined with those that it imports from its own folder."""
    sources = b"".join(path.read_bytes() for path in sorted(script.parent.glob("*.js")))
    return cached_result(
        "join the page's scripts",
        script.name.encode() + sources,
        BUNDLER.read_bytes() + pinned("esbuild").encode(),
        lambda _, result: [BUNDLER, find_package("esbuild"), script, result],
    ).read_bytes()


def brotli(data: bytes, quality: int = BEST) -> bytes:
    """GitHub Pages would only gzip a file, so the page unpacks these itself."""
    return cached_result(
        "compress the site",
        data,
        COMPRESSOR.read_bytes() + bytes([quality]),
        lambda source, result: [COMPRESSOR, source, result, str(quality)],
    ).read_bytes()
