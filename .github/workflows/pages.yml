name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# One deploy at a time, and never half of one.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Install Rust
        run: |
          rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown
          rustup default 1.95
      - name: Keep the build tools between runs
        uses: actions/cache@v6
        with:
          path: ~/.cache/gridlings
          key: tools-${{ runner.os }}-${{ hashFiles('scripts/lib/tools.sh', 'Cargo.lock', 'package-lock.json') }}
          restore-keys: tools-${{ runner.os }}-
      - name: Find the site's address
        id: pages
        uses: actions/configure-pages@v6
      - name: Build the site, and run every test on it
        env:
          GRIDLINGS_URL: ${{ steps.pages.outputs.base_url }}
        run: scripts/test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
