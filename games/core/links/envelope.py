"""Carries bytes through chat apps and e-mail, and tells what has happened to them on the way.

`<kind>=<version>-<length>-<body><checksum>` is the same in every version, so that any Coinless can
tell a newer link from a damaged one.
"""

import re
from binascii import a2b_base64, a2b_qp, b2a_base64
from typing import NamedTuple
from zlib import crc32

from games.core.errors import CoinlessError

LONGEST_STRETCH = 200
"""iMessage splits a link at a longer run of Base64 than 300. A reader skips the marks between."""
CHECKSUM_LENGTH = 8

_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = bytes.maketrans(b"-_", b"+/")
_STRAY = re.sub(rb"[\w-]", b"", bytes(range(256)))
_HEAD = re.compile(rb"(\d{1,4})-(\d{1,9})-")
_PART_OF_HEAD = re.compile(rb"(\d{1,4}(-\d{0,9})?)?")

CUT_SHORT = "it has been cut short"
ALTERED = "it has been altered"
NEWER = "it is from a newer version of Coinless"


class Kind(NamedTuple):
    """What an envelope holds. Each kind counts its own versions."""

    name: str
    version: int
    start: re.Pattern[bytes]


RUN = Kind("run", 2, re.compile(rb"(?:^|[#&])run="))
LEVEL = Kind("level", 1, re.compile(rb"(?:^|#)level=(?![^&#]{0,20}&(?:[^#]*&)?game=)"))
"""In a link to a game, such as `#level=3&game=leap`, `level` is a field to be ignored."""


class LinkError(CoinlessError):
    """The message completes "That link cannot be opened: ..."."""


class NewerLinkError(LinkError):
    def __init__(self, cause: str = NEWER) -> None:
        super().__init__(cause)


def seal(data: bytes, version: int = RUN.version, kind: Kind = RUN) -> str:
    body = b2a_base64(data, newline=False).rstrip(b"=").translate(_TO_URL)
    sealed = (body + _checksum(version, body)).decode()
    stretches = (sealed[at : at + LONGEST_STRETCH] for at in range(0, len(sealed), LONGEST_STRETCH))
    return f"{kind.name}={version}-{len(body)}-{'*'.join(stretches)}"


def is_run(text: str) -> bool:
    return RUN.start.search(tidied(text[:4096])) is not None


def is_level_link(text: str) -> bool:
    return LEVEL.start.search(tidied(text[:4096])) is not None


def holds_level_link(file_text: str) -> bool:
    """A level's own file may have a comment such as `# level = 3`, so a file must show more."""
    tidy = tidied(file_text[:4096])
    return any(_HEAD.match(tidy, start.end()) for start in LEVEL.start.finditer(tidy))


def unseal(text: str, kind: Kind = RUN) -> tuple[int, bytes]:
    """A link's version and bytes, whatever has been put around it or between its characters."""
    tidy = tidied(text)
    start = kind.start.search(tidy)
    if not start:
        raise LinkError(f"there is no #{kind.name}= in it")
    sealed = tidy[start.end() :].translate(None, _STRAY)
    head = _HEAD.match(sealed)
    if not head:
        raise LinkError(CUT_SHORT if _PART_OF_HEAD.fullmatch(sealed) else ALTERED)
    version, length, rest = int(head[1]), int(head[2]), sealed[head.end() :]
    body, checksum = rest[:length], rest[length : length + CHECKSUM_LENGTH]
    if checksum != _checksum(version, body):
        raise LinkError(_damage(kind, version, length, rest))
    if version > kind.version:
        raise NewerLinkError
    if version < 1 or length % 4 == 1:
        raise LinkError(ALTERED)
    return version, a2b_base64(body.translate(_FROM_URL) + b"==")


def _damage(kind: Kind, version: int, length: int, rest: bytes) -> str:
    if version > kind.version:
        return f"{ALTERED}, or {NEWER}"
    body, checksum = rest[:-CHECKSUM_LENGTH], rest[-CHECKSUM_LENGTH:]
    is_whole = checksum == _checksum(version, body)
    return CUT_SHORT if len(rest) < length + CHECKSUM_LENGTH and not is_whole else ALTERED


def _checksum(version: int, body: bytes) -> bytes:
    return b"%08x" % crc32(b"%d-%b" % (version, body))


def tidied(text: str) -> bytes:
    """Without white space, and percent-decoded twice, since a redirect may encode it again."""
    data = b"".join(text.encode("utf-8", "replace").split())
    for _ in range(2):
        # Quoted-printable is percent-encoding under another sign, and is decoded in C.
        data = b"".join(a2b_qp(data.replace(b"=", b"=3D").replace(b"%", b"=")).split())
    return data
