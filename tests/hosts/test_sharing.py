"""Links leave the desktop by the clipboard, and come back by it."""

import pygame
import pytest

from games.core.errors import CoinlessError
from games.engine.host import LinkOpened, Message
from games.hosts.desktop import DesktopHost


@pytest.fixture(autouse=True)
def _close_window():
    yield
    pygame.quit()


def test_links_lead_to_the_site_once_its_address_is_set(monkeypatch):
    monkeypatch.delenv("COINLESS_URL", raising=False)
    assert DesktopHost().site_address() == ""
    monkeypatch.setenv("COINLESS_URL", "https://example.test/coinless")
    assert DesktopHost().site_address() == "https://example.test/coinless/"
    monkeypatch.setenv("COINLESS_URL", "example.test")
    with pytest.raises(CoinlessError, match="must start with https://"):
        DesktopHost()


def test_a_shared_link_is_copied_and_a_pasted_one_is_opened():
    host = DesktopHost()
    host.share("https://example.test/#run=1-0-")
    paste = {"key": pygame.K_v, "mod": pygame.KMOD_LCTRL, "scancode": 25}
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, paste))
    link, said = (event for event in host.poll() if isinstance(event, LinkOpened | Message))
    assert (link.fragment, "copied" in said.text) == ("run=1-0-", True)
