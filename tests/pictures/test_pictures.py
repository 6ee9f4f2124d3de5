"""Every mode and main screen looks as it did. After a change on purpose, run `make pictures`."""

import pytest

from tests.pictures.kept import FOLDER, matches
from tests.pictures.scripts import NAMES, take


@pytest.mark.parametrize("name", NAMES)
def test_a_script_ends_on_its_reference_picture(name, tmp_path_factory):
    picture = take(name)
    if not matches(name, picture):
        picture.save(drawn := tmp_path_factory.mktemp("picture") / f"{name}.png")
        pytest.fail(f"it now looks like {drawn}")


def test_no_picture_has_outlived_its_script():
    assert {path.stem for path in FOLDER.iterdir()} == set(NAMES)
