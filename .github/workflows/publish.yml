name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    needs: test
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    steps:
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/checkout@v7
      - uses: ./.github/actions/toolchain
      - run: python -m pip install --editable ".[dev]" && python -m tools.chromium

      - name: Build the site
        run: |
          if ! coinless build --with-stock; then
            echo "::warning::The pygame/ page could not be built. The site goes out without it."
            coinless build
          fi
        env:
          COINLESS_URL: ${{ steps.pages.outputs.base_url }}

      - name: Play the built site
        run: python -m pytest tests/browser
        env:
          COINLESS_SITE: ${{ github.workspace }}/build/web

      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
      - name: Print the site's address
        run: echo "Coinless is published at $ADDRESS" >> "$GITHUB_STEP_SUMMARY"
        env:
          ADDRESS: ${{ steps.pages.outputs.page_url }}

  # This page depends on pygbag's CDN. Nothing waits for the job, so a failure only shows red.
  try-pygame-page:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/toolchain
      - run: python -m pip install --editable ".[dev]" && python -m tools.chromium
      - run: coinless build --with-stock
      - run: python -m tools.try_site build/web pygame/
