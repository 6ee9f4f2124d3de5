name: Test

# publish.yml calls this for pushes to main.
on:
  push:
    branches-ignore: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.11" }
          - { os: windows-latest, python: "3.12" }
          - { os: macos-latest, python: "3.13" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/toolchain
        with:
          python: ${{ matrix.python }}

      - name: Run every check
        if: runner.os != 'Windows'
        run: bash .ci/run

      - name: Run the tests without make
        if: runner.os == 'Windows'
        shell: bash
        run: |
          python -m pip install --editable ".[dev]"
          python -m tools.chromium
          python -m pytest --numprocesses auto
