name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  ORBITA_SITE: ${{ vars.ORBITA_SITE || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}

jobs:
  android:
    runs-on: ubuntu-latest
    container: buildpack-deps:bookworm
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
          path: dist/orbita.apk
          if-no-files-found: error

  desktop:
    name: ${{ matrix.name }}
    strategy:
      matrix:
        include:
          - { name: linux, runner: ubuntu-latest, container: "buildpack-deps:bookworm", argument: "" }
          - { name: windows, runner: ubuntu-latest, container: "buildpack-deps:bookworm", argument: windows }
          - { name: macos, runner: macos-latest, container: "", argument: macos }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      - run: scripts/package ${{ matrix.argument }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/orbita-*
          if-no-files-found: error

  publish:
    needs: [android, desktop]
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
