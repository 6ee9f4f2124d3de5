"""Renews the reference pictures, and names those that changed: `make pictures`."""

from tests.pictures.kept import FOLDER, matches, path_of
from tests.pictures.scripts import NAMES, take

FOLDER.mkdir(exist_ok=True)
for path in FOLDER.iterdir():
    if path.stem not in NAMES:
        path.unlink()
for name in NAMES:
    if not matches(name, picture := take(name)):
        picture.save(path_of(name), optimize=True)
        print(path_of(name))
