"""The system's open and save dialogs. Each is a process of its own, so the window plays on."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

_CANCELLED = 1
"""How zenity, kdialog and osascript end when the player chooses nothing."""

# The suggested path reaches these scripts in the environment, so it is never read as code.
_POWERSHELL = """
Add-Type -AssemblyName System.Windows.Forms
$dialog = New-Object System.Windows.Forms.{kind}FileDialog
$dialog.InitialDirectory = $env:COINLESS_FOLDER
$dialog.FileName = $env:COINLESS_NAME
if ($dialog.ShowDialog((New-Object System.Windows.Forms.Form -Property @{{TopMost = $true}})) -eq 1)
{{
    $bytes = [Text.Encoding]::UTF8.GetBytes($dialog.FileName)
    [Console]::OpenStandardOutput().Write($bytes, 0, $bytes.Length)
}}
"""
_APPLE_OPEN = "POSIX path of (choose file)"
_APPLE_SAVE = 'POSIX path of (choose file name default name (system attribute "COINLESS_NAME"))'


class NoDialogError(Exception):
    """This system has no program that shows a file dialog, or the program failed."""


class FileDialog:
    def __init__(self, folder: Path, name_to_save: str = "") -> None:
        """Ask where to save a file, or with no name, which to open. Raises NoDialogError."""
        environment = os.environ | {"COINLESS_FOLDER": str(folder), "COINLESS_NAME": name_to_save}
        if getattr(sys, "frozen", False):
            # The packed app's own libraries would break the system's programs.
            environment["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
        try:
            self._process = subprocess.Popen(
                _command(folder, name_to_save),
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise NoDialogError from error

    @property
    def is_open(self) -> bool:
        return self._process.poll() is None

    def choice(self) -> Path | None:
        """What was chosen, once the dialog has closed. Raises NoDialogError."""
        answer = os.fsdecode(self._process.communicate()[0]).rstrip("\r\n")
        if self._process.returncode not in (0, _CANCELLED):
            raise NoDialogError
        return Path(answer) if answer and self._process.returncode == 0 else None

    def close(self) -> None:
        with self._process:
            self._process.kill()


def _command(folder: Path, name: str) -> list[str]:
    if sys.platform == "win32":
        script = _POWERSHELL.format(kind="Save" if name else "Open")
        return ["powershell", "-NoProfile", "-STA", "-Command", script]
    if sys.platform == "darwin":
        return ["osascript", "-e", "activate", "-e", _APPLE_SAVE if name else _APPLE_OPEN]
    start = f"{folder.absolute()}/{name}"
    if shutil.which("zenity"):
        saving = ["--save", "--confirm-overwrite"] if name else []
        return ["zenity", "--file-selection", f"--filename={start}", *saving]
    return ["kdialog", "--getsavefilename" if name else "--getopenfilename", start]
