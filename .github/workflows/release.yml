name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  linux:
    # A package runs on systems no older than the one that built it.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
      - run: scripts/package
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/rpm/*.rpm
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
      - run: npx tauri build --bundles nsis
      - run: cargo build --locked --release --package wuzi-cli --package pbrain-wuzi
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: |
            target/release/bundle/nsis/*.exe
            target/release/wuzi-cli.exe
            target/release/pbrain-wuzi.exe
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
        with:
          targets: aarch64-apple-darwin,x86_64-apple-darwin
      - run: npx tauri build --bundles dmg --target universal-apple-darwin
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: target/universal-apple-darwin/release/bundle/dmg/*.dmg
          if-no-files-found: error

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
        with:
          targets: aarch64-linux-android,armv7-linux-androideabi
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - run: echo "NDK_HOME=$ANDROID_NDK_LATEST_HOME" >> "$GITHUB_ENV"
      - run: npm run android:init
      - run: npm run tauri -- android build --apk --target aarch64 armv7
      - name: Sign
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          apk=gen/android/app/build/outputs/apk/universal/release/app-universal-release-unsigned.apk
          if [[ -z $KEYSTORE ]]; then
            echo "::warning::No signing key is set, and Android installs no unsigned APK. See docs/install.md."
            cp "$apk" "Wuzi-$GITHUB_REF_NAME-unsigned.apk"
            exit
          fi
          base64 --decode <<< "$KEYSTORE" > "$RUNNER_TEMP/wuzi.jks"
          apksigner=$(printf '%s\n' "$ANDROID_HOME"/build-tools/*/apksigner | sort --version-sort | tail -1)
          "$apksigner" sign --ks "$RUNNER_TEMP/wuzi.jks" --ks-pass env:PASSWORD --out "Wuzi-$GITHUB_REF_NAME.apk" "$apk"
      - uses: actions/upload-artifact@v7
        with:
          name: android
          path: Wuzi-*.apk
          if-no-files-found: error

  ios:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
        with:
          targets: aarch64-apple-ios
      - run: scripts/init-ios
      - run: npm run tauri -- ios build --no-sign
      - uses: actions/upload-artifact@v7
        with:
          name: ios
          path: gen/apple/build/**/*.ipa
          if-no-files-found: error

  draft:
    needs: [linux, windows, macos, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
      - run: find . -type f -exec gh release create "$GITHUB_REF_NAME" --draft --generate-notes {} +
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
