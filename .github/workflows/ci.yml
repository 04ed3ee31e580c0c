name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npm run package
      - run: npx vitest run

      # The editor tests fetch code-server and Neovim from conda-forge, and do not run on Windows.
      - if: runner.os != 'Windows'
        uses: mamba-org/setup-micromamba@v2
      - if: runner.os != 'Windows'
        run: npm run test:editor

  release:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run test:release
      - run: npm run package && npm pack
      - uses: actions/upload-artifact@v4
        with:
          name: heads-headlines
          path: |
            heads-headlines.vsix
            heads-headlines-*.tgz
          if-no-files-found: error
