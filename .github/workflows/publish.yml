# Publishes the game to GitHub Pages, and builds the archives of the desktop game.
# In the repository's settings, the source of Pages has to be "GitHub Actions".
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: publish

jobs:
  build-site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup default stable && rustup update stable
      - run: scripts/web --build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  publish-site:
    needs: build-site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

  build-archive:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup default stable && rustup update stable
      - run: scripts/release
      - uses: actions/upload-artifact@v4
        with:
          name: castle-grid-${{ matrix.system }}
          path: dist/*.tar.gz
