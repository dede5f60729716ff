name: Test

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 5 * * 1" # Adafruit may have released a firmware
  workflow_call:

permissions:
  contents: read

jobs:
  laptops:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.10" }
          - { os: macos-latest, python: "3.13" }
          - { os: windows-latest, python: "3.13" }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # some tests build earlier releases
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python dev.py test

  # The linters, the board checks and the page in Chromium. The board checks need Debian.
  everything:
    runs-on: ubuntu-latest
    container: python:3.13-trixie
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run

  firmware:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Download Adafruit's newest stable CircuitPython
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          version=$(gh release view --repo adafruit/circuitpython --json tagName --jq .tagName)
          curl --fail --location --retry 3 --output "$RUNNER_TEMP/firmware.uf2" \
            "https://downloads.circuitpython.org/bin/pybadge/en_US/adafruit-circuitpython-pybadge-en_US-$version.uf2"
      - run: python dev.py test
        env:
          TWOTENJACK_FIRMWARE: ${{ runner.temp }}/firmware.uf2
      # This fails if the hardest walk runs out of memory, and prints each figure by its target.
      - run: python dev.py figures "$RUNNER_TEMP/firmware.uf2" --only sitting launcher
