# One command of tests, for the other workflows to call.
name: Suite

on:
  workflow_call:
    inputs:
      command:
        type: string
        required: true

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
          key: ${{ inputs.command }}-${{ hashFiles('Cargo.toml', 'Cargo.lock') }}
      - run: ${{ inputs.command }}
