"""What the downloadable app runs: the `coinless` command, without the site's builder or Pillow."""

import sys

from games.cli import main

if __name__ == "__main__":
    if sys.argv[1:2] in (["build"], ["serve"]):
        sys.exit("coinless: this app does not carry the site. Build that from the source.")
    if sys.argv[1:2] == ["clip"]:
        sys.exit("coinless: this app does not make GIFs. Install Coinless from the source.")
    sys.exit(main())
