"""Links and files on their way out of the arcade."""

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
            self._notices.alert(
                f"The file cannot be saved, because {error}. Mend that, and try again."
            )
