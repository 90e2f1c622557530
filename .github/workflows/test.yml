name: Test

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  # A run on main may be publishing the site.
  cancel-in-progress: ${{ github.ref != 'refs/heads/main' }}

jobs:
  check:
    uses: ./.github/workflows/suite.yml
    with:
      command: .ci/run

  web:
    uses: ./.github/workflows/suite.yml
    with:
      command: scripts/test web

  android:
    uses: ./.github/workflows/suite.yml
    with:
      command: scripts/test android

  # Built again with its address, which the tests would follow to the published site.
  site:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    container: buildpack-deps:bookworm
    env:
      ORBITA_SITE: ${{ vars.ORBITA_SITE || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
    steps:
      - uses: actions/checkout@v7
      - run: scripts/web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  publish:
    needs: [check, web, site]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
