name: Check

on:
  push:
    # A tag is checked by the release, which calls this workflow.
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.100.0

jobs:
  run:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # .ci/install would take this from conda-forge, and the runner has no micromamba.
      - run: |
          GOBIN=$RUNNER_TEMP/bin go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
          echo "$RUNNER_TEMP/bin" >>"$GITHUB_PATH"
      - run: CARGO_TARGET_DIR=$PWD/target .ci/run
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: differences
          path: target/tmp/look
          if-no-files-found: ignore
