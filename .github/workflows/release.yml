name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: cargo build --release --locked
      # An archive keeps the program executable.
      - run: tar -czf "huarong-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C target/release "huarong${{ runner.os == 'Windows' && '.exe' || '' }}"
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: huarong-*.tar.gz

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      # Without the secrets a new debug key signs it, and it cannot be installed over another build.
      - env:
          KEYSTORE: ${{ secrets.KEYSTORE_BASE64 }}
          HUARONG_KEYSTORE_PASSWORD: ${{ secrets.KEYSTORE_PASSWORD }}
        run: |
          if [[ -n $KEYSTORE ]]; then
            export HUARONG_KEYSTORE=$RUNNER_TEMP/keystore
            base64 --decode <<<"$KEYSTORE" >"$HUARONG_KEYSTORE"
          fi
          CARGO_TARGET_DIR=$PWD/target .ci/release
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: target/huarong.apk
