"""Asks the desktop whether the player has turned animation down."""

import subprocess
import sys
from functools import cache

_WINDOWS_CLIENT_AREA_ANIMATION = 0x1042
_PATIENCE_SECONDS = 0.5


@cache
def wants_less_motion() -> bool:
    """Asked once in a process. A system that does not answer wants no less."""
    if sys.platform == "win32":
        import ctypes

        animates = ctypes.c_int(1)
        ctypes.windll.user32.SystemParametersInfoW(
            _WINDOWS_CLIENT_AREA_ANIMATION, 0, ctypes.byref(animates), 0
        )
        return not animates.value
    if sys.platform == "darwin":
        return _answer("defaults read com.apple.universalaccess reduceMotion") == b"1"
    return _answer("gsettings get org.gnome.desktop.interface enable-animations") == b"false"


def _answer(command: str) -> bytes:
    try:
        reply = subprocess.run(
            command.split(), capture_output=True, timeout=_PATIENCE_SECONDS, check=False
        )
    except (OSError, subprocess.TimeoutExpired):
        return b""
    return reply.stdout.strip()
