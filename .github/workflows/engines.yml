name: Engines

# Publishing does not wait for this: the browsers here change with the runner's image.
on:
  push:
    branches: ["**"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  engines:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/toolchain

      # The image has Chrome, Firefox and their drivers. WebKit decodes sound through GStreamer.
      - name: Install WebKit
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq --no-install-recommends \
            webkit2gtk-driver gstreamer1.0-plugins-base gstreamer1.0-plugins-good xvfb xdotool openbox

      - run: make test-engines
        env:
          COINLESS_CHROMIUM: google-chrome
