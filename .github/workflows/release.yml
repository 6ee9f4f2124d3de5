name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  # The release stays a draft until it has all three apps.
  draft:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
      pages: read
    outputs:
      address: ${{ steps.pages.outputs.address }}
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - name: Find the site's address
        id: pages
        run: |
          if address=$(gh api "repos/$GH_REPO/pages" --jq .html_url); then
            echo "address=$address" >> "$GITHUB_OUTPUT"
          else
            echo "::warning::No Pages site was found. The apps will share links with no address."
          fi

      - name: Draft the release
        run: |
          gh release view "$GITHUB_REF_NAME" \
            || gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes

  app:
    needs: draft
    strategy:
      fail-fast: false
      matrix:
        # A Linux app runs only where glibc is as new as on the machine that built it.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    permissions:
      contents: write
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/toolchain
      - run: python -m pip install --editable ".[app]"
      - run: python -m tools.app
        env:
          COINLESS_URL: ${{ needs.draft.outputs.address }}
      - run: gh release upload "$GITHUB_REF_NAME" dist/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}

  release:
    needs: app
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - run: gh release edit "$GITHUB_REF_NAME" --draft=false
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
