name: Portable app

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: python3 deploy/portable/build.py
      - uses: actions/upload-artifact@v5
        with:
          name: zips
          path: dist/go-fish-*.zip
          compression-level: 0
          if-no-files-found: error

  smoke:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
          - { system: linux, runner: ubuntu-24.04 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v6
        with:
          name: zips
          path: dist
      - run: uv run --locked python -m tests.portable.smoke dist/go-fish-${{ matrix.system }}.zip "${{ runner.temp }}/teacher"
