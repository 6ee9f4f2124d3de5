"""Serves a built site the way GitHub Pages will, so that what works here works there."""

import gzip
import hashlib
import socket
import socketserver
import sys
import threading
import webbrowser
from contextlib import suppress
from errno import EADDRINUSE
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import unquote

from games.core.errors import CoinlessError

SUB_PATH = "/coinless/"

_COMPRESSED_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".js": "application/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json; charset=utf-8",
    ".webmanifest": "application/manifest+json; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
_TYPES = _COMPRESSED_TYPES | {
    ".png": "image/png",
    ".ogg": "audio/ogg",
    ".mp3": "audio/mpeg",
    ".zip": "application/zip",
    ".gz": "application/gzip",
}


class SiteServer(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows this would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, folder: Path, host: str, port: int) -> None:
        self.folder = folder
        self.bytes_sent = 0
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), _Handler)
        except (OSError, OverflowError, TypeError) as error:
            if getattr(error, "errno", None) == EADDRINUSE:
                raise CoinlessError(f"port {port} is in use: choose another with --port") from None
            cause = getattr(error, "strerror", error)
            raise CoinlessError(f"cannot serve on {host} port {port}: {cause}") from None
        if host in ("", "0.0.0.0", "::"):
            host = "localhost"
        name = f"[{host}]" if ":" in host else host
        self.url = f"http://{name}:{self.server_address[1]}{SUB_PATH}"

    def find(self, path: str) -> Path | None:
        """Only listed names match: in their exact case on any system, and never `..`."""
        found = self.folder
        for name in filter(None, path.split("/")):
            if name.startswith(".") or not found.is_dir():
                return None
            if name not in (child.name for child in found.iterdir()):
                return None
            found /= name
        return found


@lru_cache(maxsize=32)
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # A browser may leave at any time.
            super().handle()

    def do_GET(self) -> None:
        path, mark, query = self.path.partition("?")
        if path in ("/", SUB_PATH.rstrip("/")):
            self._answer(HTTPStatus.FOUND, {"Location": SUB_PATH + mark + query})
            return
        is_ours = path.startswith(SUB_PATH)
        found = self.server.find(unquote(path.removeprefix(SUB_PATH))) if is_ours else None
        if found and found.is_dir() and not path.endswith("/"):
            self._answer(HTTPStatus.MOVED_PERMANENTLY, {"Location": f"{path}/{mark}{query}"})
            return
        if found and path.endswith("/"):
            found /= "index.html"
        if found and found.is_file():
            self._send_file(found)
        else:
            self._answer(HTTPStatus.NOT_FOUND, {"Content-Type": _TYPES[".txt"]}, b"Not found\n")

    def do_HEAD(self) -> None:
        self.do_GET()

    def _send_file(self, file: Path) -> None:
        body = file.read_bytes()
        headers = {
            "Cache-Control": "max-age=600",
            "ETag": f'W/"{hashlib.sha256(body).hexdigest()[:16]}"',
            "Vary": "Accept-Encoding",
        }
        if self.headers["If-None-Match"] == headers["ETag"]:
            self._answer(HTTPStatus.NOT_MODIFIED, headers)
            return
        headers["Content-Type"] = _TYPES.get(file.suffix, "application/octet-stream")
        if file.suffix in _COMPRESSED_TYPES and "gzip" in self.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
            body = _gzipped(body)
        self._answer(HTTPStatus.OK, headers, body)

    def _answer(self, status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        if status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.server.bytes_sent += len(body)
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:  # noqa: A002
        """Keep the terminal quiet."""


def serve_site(folder: Path, host: str, port: int, open_browser: bool) -> None:
    """Serve until Ctrl+C. Port 0 takes any free port."""
    with SiteServer(folder, host, port) as server, suppress(KeyboardInterrupt):
        print(f"Coinless is at {server.url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
