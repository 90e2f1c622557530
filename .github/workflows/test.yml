name: Test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    # The scripts install Debian's packages, and Rust.
    container:
      image: buildpack-deps:bookworm
      options: --init
    timeout-minutes: 180
    env:
      CARGO_TARGET_DIR: target
      # The checkout belongs to another user than the container's.
      GIT_CONFIG_COUNT: 1
      GIT_CONFIG_KEY_0: safe.directory
      GIT_CONFIG_VALUE_0: "*"
    steps:
      - uses: actions/checkout@v7
        with:
          # .ci/run dates the patches by their last commit.
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - uses: actions/cache@v6
        with:
          path: |
            target
            ~/.cargo/registry
            ~/.cache/four-in-orbit
          key: test-${{ hashFiles('Cargo.toml', 'Cargo.lock') }}
      - run: .ci/run
