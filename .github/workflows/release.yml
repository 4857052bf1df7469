# Tests every change on three systems. For a tag such as v0.3.0, it also makes a release with the
# demo and the kit's program for each system, and the kit's web page.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

# Warnings are errors, and each new Rust brings new ones.
env:
  RUSTUP_TOOLCHAIN: 1.95.0

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --no-self-update --profile minimal --component clippy,rustfmt
      - name: Every check, with OpenGL and a window
        if: runner.os == 'Linux'
        run: scripts/test
      - name: The tests that need no OpenGL
        if: runner.os != 'Linux'
        run: |
          cargo test --locked
          cargo test --locked --profile kit --package segitiga-kit
        shell: bash

  build:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          # The program needs a glibc as new as the one that it is built with. Debian 12 has 2.36.
          - system: ubuntu-24.04
            container: rust:1.95.0-bookworm
            file: segitiga-linux-x86_64.tar.gz
            command: |
              . scripts/packages.sh
              need libasound2
              cargo run --locked --release -- --version
              cargo kit --version
              tar -czf segitiga-linux-x86_64.tar.gz LICENSE -C target/release segitiga segitiga-demo
          - system: macos-15
            file: segitiga-macos-arm64.tar.gz
            command: |
              cargo build --locked --release
              cargo build --locked --release --package segitiga-kit
              tar -czf segitiga-macos-arm64.tar.gz LICENSE -C target/release segitiga segitiga-demo
          - system: ubuntu-24.04
            file: segitiga*.exe
            command: |
              scripts/windows
              cp target/windows/segitiga.exe target/windows/segitiga-demo.exe .
          - system: ubuntu-24.04
            file: segitiga.html
            command: |
              scripts/web
              cp target/web/segitiga.html .
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --no-self-update --profile minimal --component clippy,rustfmt
      - run: ${{ matrix.command }}
      - uses: actions/upload-artifact@v6
        with:
          name: files-${{ strategy.job-index }}
          path: ${{ matrix.file }}
          if-no-files-found: error

  release:
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes files/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
