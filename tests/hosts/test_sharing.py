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


@pytest.mark.parametrize(
    "fragment", ["run=1-0-", "challenge=9-0&game=leap", "game=leap", "today", "today=2024-10-04"]
)
def test_a_shared_message_is_copied_and_the_link_in_a_pasted_one_is_opened(fragment):
    host = DesktopHost()
    host.share("I am #1. Race the run:", f"https://example.test/#{fragment}")
    assert pygame.scrap.get_text() == f"I am #1. Race the run: https://example.test/#{fragment}"
    paste = {"key": pygame.K_v, "mod": pygame.KMOD_LCTRL, "scancode": 25}
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, paste))
    link, said = (event for event in host.poll() if isinstance(event, LinkOpened | Message))
    assert (link.fragment, "copied" in said.text) == (fragment, True)


def test_a_picture_is_saved_enlarged_with_hard_edges(monkeypatch, tmp_path):
    monkeypatch.setenv("COINLESS_HOME", str(tmp_path))
    row = b"".join(bytes((x, 0, 0, 255)) for x in range(248))
    assert "card.png" in DesktopHost().offer_picture("card.png", 248, 2, row * 2)
    picture = pygame.image.load(tmp_path / "card.png")
    assert picture.get_size() == (1240, 10)
    assert [picture.get_at((x, 9)).r for x in range(1240)] == [x // 5 for x in range(1240)]
