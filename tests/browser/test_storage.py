import pytest
from playwright.sync_api import Error

from tests.browser.probe import Probe


def test_text_is_kept_under_a_prefix_and_full_storage_keeps_the_old_text(probe):
    assert probe.run("host.read_text('best')") is None
    probe.run("host.write_text('best', 'Zoë 🏆')")
    with pytest.raises(Error, match=r"StorageError: .*cannot be written: QuotaExceededError"):
        probe.run("host.write_text('best', 'x' * 6_000_000)")
    assert probe.run("host.read_text('best')") == "Zoë 🏆"
    assert probe.page.evaluate("Object.keys(localStorage)") == ["coinless:best"]


def test_blocked_storage_is_a_storage_error(arcade):
    arcade.page.add_init_script("""Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("Access is denied", "SecurityError"); },
    })""")
    probe = Probe(arcade).open()
    for call in ("host.read_text('best')", "host.write_text('best', '1')"):
        with pytest.raises(Error, match=r"StorageError: .*Access is denied"):
            probe.run(call)
