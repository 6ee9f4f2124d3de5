name: Toolchain
description: Installs Python and Node.

inputs:
  python:
    description: The version of Python.
    default: "3.13"

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v7
      with:
        python-version: ${{ inputs.python }}
        cache: pip
    - uses: actions/setup-node@v7
      with:
        node-version: 22
