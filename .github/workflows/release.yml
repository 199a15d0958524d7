name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  # The APK is reproducible only with the same compiler.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: The tag names the version in Cargo.toml
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: .ci/licences --check

  desktop:
    needs: check
    runs-on: ubuntu-24.04
    # The program needs the C library that it was built on, or a later one.
    container: rust:1.95.0-bookworm
    strategy:
      matrix:
        system: [linux, windows]
    steps:
      - uses: actions/checkout@v7
      - if: matrix.system == 'linux'
        run: .ci/package/linux --maintainer "The Huarong contributors <$GITHUB_REPOSITORY_OWNER@users.noreply.github.com>"
      - if: matrix.system == 'windows'
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends gcc-mingw-w64-x86-64-win32 icoutils librsvg2-bin zip
          rustup target add x86_64-pc-windows-gnu
          .ci/package/windows
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: target/packages/*
          if-no-files-found: error

  macos:
    needs: check
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - run: |
          brew install libicns librsvg
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update \
            --target aarch64-apple-darwin,x86_64-apple-darwin
          .ci/package/macos
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: target/packages/*
          if-no-files-found: error

  android:
    needs: check
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --no-self-update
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
      - uses: actions/upload-artifact@v7
        with:
          name: android
          path: |
            target/huarong.apk
            target/huarong.aab
          if-no-files-found: error

  publish:
    needs: [desktop, macos, android]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum huarong* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes huarong* SHA256SUMS
