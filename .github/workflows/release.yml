name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  # Every package is built with the Rust that .ci/release tests.
  RUSTUP_TOOLCHAIN: 1.100.0
  # Where the apps' links lead. A site with a domain of its own sets the variable SITE.
  HUARONG_SITE: ${{ vars.SITE || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}

jobs:
  check:
    uses: ./.github/workflows/check.yml

  ready:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - name: The tag names the version in Cargo.toml
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: There is a keystore to sign with
        env:
          HAS_KEY: ${{ secrets.KEYSTORE_BASE64 != '' && secrets.KEYSTORE_PASSWORD != '' }}
        run: |
          if [[ $HAS_KEY != true ]]; then
            echo "::error::Set the secrets KEYSTORE_BASE64 and KEYSTORE_PASSWORD."
            exit 1
          fi

  # People who build from source get the optimised code of their own Rust, which may be the oldest that we accept.
  oldest-rust:
    needs: ready
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: |
          RUSTUP_TOOLCHAIN=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
          cargo test --locked --release

  desktop:
    needs: ready
    runs-on: ubuntu-24.04
    # The program needs the C library that it was built on, or a later one.
    container: rust:1.100.0-bookworm
    strategy:
      matrix:
        system: [linux, windows]
    steps:
      - uses: actions/checkout@v7
      - if: matrix.system == 'linux'
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends gettext jq
          .ci/package/linux --maintainer "The Huarong contributors <$GITHUB_REPOSITORY_OWNER@users.noreply.github.com>"
      - if: matrix.system == 'windows'
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends gcc-mingw-w64-x86-64-win32 icoutils librsvg2-bin zip
          rustup target add x86_64-pc-windows-gnu
          .ci/package/windows
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.system }}
          path: target/packages/*
          if-no-files-found: error

  macos:
    needs: ready
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - run: |
          brew install gettext jq libicns librsvg
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update \
            --target aarch64-apple-darwin,x86_64-apple-darwin
          .ci/package/macos
      - uses: actions/upload-artifact@v7
        with:
          name: package-macos
          path: target/packages/*
          if-no-files-found: error

  android:
    needs: ready
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: CARGO_TARGET_DIR=$PWD/target .ci/release
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web
      - uses: actions/upload-artifact@v7
        with:
          name: unsigned
          path: target/huarong-unsigned.*
          if-no-files-found: error

  # The key comes only to this machine, which builds nothing and so runs no dependency's code.
  sign:
    needs: [check, android]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: unsigned
          path: target
      - env:
          KEYSTORE: ${{ secrets.KEYSTORE_BASE64 }}
          HUARONG_KEYSTORE_PASSWORD: ${{ secrets.KEYSTORE_PASSWORD }}
        run: |
          export HUARONG_KEYSTORE=$RUNNER_TEMP/keystore
          trap 'rm -f "$HUARONG_KEYSTORE"' EXIT
          base64 --decode <<<"$KEYSTORE" >"$HUARONG_KEYSTORE"
          android/sign.sh
      - uses: actions/upload-artifact@v7
        with:
          name: package-android
          path: |
            target/huarong.apk
            target/huarong.aab
          if-no-files-found: error

  publish:
    needs: [check, oldest-rust, desktop, macos, sign]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum huarong* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes huarong* SHA256SUMS

  site:
    needs: publish
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
