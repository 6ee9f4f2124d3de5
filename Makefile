# `make play` and `make test` set up all that they need. The machine brings Python 3.11+ and Node 20+.

PYTHON ?= $(shell for name in python3 python python3.14 python3.13 python3.12 python3.11; do \
	$$name -c '$(NEW_ENOUGH)' 2>/dev/null && echo $$name && break; done)
NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
QUICK := --ignore tests/browser --ignore tests/site --ignore tests/hosts --ignore tests/tools

.PHONY: play test test-quick test-engines app bench pictures lint ready-to-browse node

# Builds the site, serves it and opens it. For example: make play ARGS="--port 9000 --no-open"
play: node .venv/has-arcade
	$(BIN)/coinless serve $(ARGS)

# Runs every check. ARGS go to pytest. For example: make test ARGS="-k breakout"
test: node .venv/has-tools web/node_modules/.has-tools
	$(MAKE) --no-print-directory --jobs 2 lint ready-to-browse
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

# Runs the tests that need no browser, window or built site.
test-quick: .venv/has-tools
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(QUICK) $(ARGS)

# Plays the built site in Chromium, Firefox and WebKit. For example: make test-engines ARGS="-k webkit"
test-engines: node .venv/has-tools .venv/has-extra-engines
	$(BIN)/python -m pytest tests/engines $(ARGS)

# Packs the desktop app for this system into dist/.
app: .venv/has-extra-app
	$(BIN)/python -m tools.app

# Measures the built site in Chromium, in about twenty minutes. For example: make bench ARGS="--part start"
bench: node .venv/has-tools
	$(BIN)/python -m tools.chromium
	$(BIN)/python -m tools.bench $(ARGS)

# Renews the reference pictures in tests/pictures/, after a change to how something looks.
pictures: .venv/has-tools
	$(BIN)/python -m tests.pictures

lint: node .venv/has-tools web/node_modules/.has-tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd web && npm run --silent check

# Finds or installs Chromium, and fills the builder's cache so that the tests' builds are quick.
ready-to-browse: node .venv/has-tools
	$(BIN)/python -m tools.chromium
	$(BIN)/coinless build --out build/tested

node:
	@node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null \
		&& npm --version >/dev/null 2>&1 \
		|| { echo "Coinless needs Node 20 or newer, with npm: https://nodejs.org" >&2; exit 1; }

# A venv that could not be finished has no pip, so pip is the sign of a whole one.
$(BIN)/pip:
	@"$(PYTHON)" -c '$(NEW_ENOUGH)' 2>/dev/null \
		|| { echo "Coinless needs Python 3.11 or newer: https://www.python.org" >&2; exit 1; }
	@"$(PYTHON)" -m venv .venv \
		|| { echo "Coinless needs Python's venv module. On Debian: apt install python3-venv" >&2; exit 1; }

.venv/has-arcade: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/has-tools: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	@touch $@ .venv/has-arcade

.venv/has-extra-%: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	@touch $@ .venv/has-arcade

web/node_modules/.has-tools: web/package.json | node
	cd web && npm install --include=dev --no-audit --no-fund --no-package-lock
	@touch $@
