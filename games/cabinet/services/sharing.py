"""Links and files on their way out of the arcade, and the asking for a file to come in."""

from games.cabinet.services.notices import Notices
from games.core.errors import StorageError
from games.engine.host import Host


class Sharing:
    def __init__(self, host: Host, notices: Notices) -> None:
        self._host = host
        self._notices = notices

    def link_to(self, fragment: str) -> str:
        return f"{self._host.site_address()}#{fragment}"

    def send_link(self, link: str) -> None:
        self._host.share(link)

    def offer_file(self, name: str, text: str) -> None:
        try:
            self._notices.show(self._host.offer_file(name, text))
        except StorageError as error:
            self._notices.show(f"The file cannot be saved: {error}.")

    def ask_for_file(self) -> None:
        if not self._host.pick_file():
            self._notices.show("Drop the file on this window.")
