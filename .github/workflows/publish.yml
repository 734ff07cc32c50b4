# Publishes main to GitHub Pages at each push and daily, and attaches a zip of the site to each release.
# See docs/hosting.md.
name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  # A build holds back the puzzles dated after tomorrow. Tomorrow begins at 10:00 UTC in the earliest time zone.
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python3 build.py --out dist/noguess ${{ hashFiles('site.toml') && '--config site.toml' || '' }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/noguess

  pages:
    if: github.event_name != 'release'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  release-zip:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: github-pages
      - run: mkdir noguess && tar -xf artifact.tar -C noguess && zip -qr noguess-site.zip noguess
      - run: gh release upload "$TAG" noguess-site.zip --clobber --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
