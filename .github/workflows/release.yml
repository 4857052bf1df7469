# Tests every change on three systems. For a tag such as v0.2.0, it also makes a release with a
# program for each system and the web page.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup update --no-self-update stable
      - name: Every check, with OpenGL and a window
        if: runner.os == 'Linux'
        run: scripts/test
      - name: The tests that need no OpenGL
        if: runner.os != 'Linux'
        run: cargo test --locked

  build:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          # The oldest Ubuntu here, so that the program starts on the most systems.
          - system: ubuntu-22.04
            file: segitiga-linux-x86_64.tar.gz
            command: |
              scripts/run --version
              tar -czf segitiga-linux-x86_64.tar.gz LICENSE -C target/release segitiga
          - system: macos-latest
            file: segitiga-macos-arm64.tar.gz
            command: |
              cargo build --locked --release
              tar -czf segitiga-macos-arm64.tar.gz LICENSE -C target/release segitiga
          - system: ubuntu-24.04
            file: segitiga.exe
            command: |
              scripts/windows
              cp target/windows/segitiga.exe .
          - system: ubuntu-24.04
            file: segitiga.html
            command: |
              scripts/web
              cp target/web/segitiga.html .
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup update --no-self-update stable
      - run: ${{ matrix.command }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.file }}
          path: ${{ matrix.file }}
          if-no-files-found: error

  release:
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes files/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
