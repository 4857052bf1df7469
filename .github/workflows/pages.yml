# Publishes the web page to GitHub Pages. In the repository's settings, set Pages to "GitHub Actions".
name: Publish the page

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: rustup update --no-self-update stable
      - run: scripts/test-web
      - name: Offer it as the site's first page, and under its own name
        run: |
          mkdir target/site
          cp target/web/segitiga.html target/site/index.html
          cp target/web/segitiga.html target/site/
      - uses: actions/upload-pages-artifact@v3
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
        uses: actions/deploy-pages@v4
