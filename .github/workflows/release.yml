name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  ORBITA_SITE: ${{ vars.ORBITA_SITE || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}

jobs:
  check:
    uses: ./.github/workflows/suite.yml
    with:
      command: .ci/run

  android:
    runs-on: ubuntu-latest
    container:
      image: buildpack-deps:bookworm
      options: --init
    steps:
      - uses: actions/checkout@v7
      - run: .ci/apk
        env:
          ORBITA_KEYSTORE_BASE64: ${{ secrets.ORBITA_KEYSTORE_BASE64 }}
          ORBITA_KEYSTORE_PASSWORD: ${{ secrets.ORBITA_KEYSTORE_PASSWORD }}
          ORBITA_KEY_ALIAS: ${{ secrets.ORBITA_KEY_ALIAS }}
          ORBITA_KEY_PASSWORD: ${{ secrets.ORBITA_KEY_PASSWORD }}
      - uses: actions/upload-artifact@v7
        with:
          name: android
          path: dist/orbita-*
          # Without the secrets there is no APK.
          if-no-files-found: ignore

  desktop:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux, runner: ubuntu-latest, container: "buildpack-deps:bookworm", command: scripts/package }
          # The test writes the package that it plays.
          - { name: windows, runner: ubuntu-latest, container: "buildpack-deps:bookworm", command: scripts/test windows }
          - { name: macos, runner: macos-latest, container: "", command: scripts/package macos }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      - run: ${{ matrix.command }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/orbita-*
          if-no-files-found: error

  publish:
    needs: [check, android, desktop]
    # A platform that fails uploads nothing, and does not hold back the others.
    if: ${{ !cancelled() && needs.check.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: .ci/release "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
