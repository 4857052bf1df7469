# Publishes the web page to GitHub Pages. In the repository's settings, set Pages to "GitHub Actions".
name: Publish the page

on:
  push:
    branches: [main]
  workflow_dispatch:

# Warnings are errors, and each new Rust brings new ones.
env:
  RUSTUP_TOOLCHAIN: 1.95.0

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --no-self-update --profile minimal --component clippy,rustfmt
      - run: scripts/test-web
      - name: Offer it as the site's first page, and under its own name
        run: |
          mkdir target/site
          cp target/web/segitiga.html target/site/index.html
          cp target/web/segitiga.html target/site/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5
