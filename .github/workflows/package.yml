name: Package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # On Debian, xtask gets the engine and its export template by itself.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  library:
    name: ${{ matrix.file }}
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    strategy:
      fail-fast: false
      matrix:
        # Each file has the name that jibcam.gdextension gives it.
        include:
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-gnu, file: libjibcam.linux.x86_64.so }
          - { runner: ubuntu-latest, target: aarch64-unknown-linux-gnu, file: libjibcam.linux.arm64.so }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, file: jibcam.windows.x86_64.dll }
          - { runner: macos-latest, target: aarch64-apple-darwin, file: libjibcam.macos.arm64.dylib }
          - { runner: macos-latest, target: x86_64-apple-darwin, file: libjibcam.macos.x86_64.dylib }
          - { runner: macos-latest, target: aarch64-apple-ios, file: libjibcam.ios.arm64.dylib }
          - { runner: ubuntu-latest, target: aarch64-linux-android, file: libjibcam.android.arm64.so }
          - { runner: ubuntu-latest, target: x86_64-linux-android, file: libjibcam.android.x86_64.so }
          - { runner: ubuntu-latest, target: wasm32-unknown-emscripten, file: jibcam.web.threads.wasm }
    env:
      TARGET: ${{ matrix.target }}
      FILE: ${{ matrix.file }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && rustup target add "$TARGET"

      - name: Build for Linux, against an old glibc
        if: contains(matrix.file, '.linux.')
        run: |
          python3 -m venv "$RUNNER_TEMP/zig"
          export PATH="$RUNNER_TEMP/zig/bin:$PATH"
          pip install cargo-zigbuild==0.24.1 ziglang==0.15.2
          cargo zigbuild --release --locked --package jibcam-godot --target "$TARGET.2.17"

      - name: Build for Windows, with no need for the Visual C++ runtime
        if: contains(matrix.file, '.windows.')
        env:
          RUSTFLAGS: -C target-feature=+crt-static
        run: cargo build --release --locked --package jibcam-godot --target "$TARGET"

      - name: Build for macOS or iOS
        if: contains(matrix.target, 'apple')
        env:
          IPHONEOS_DEPLOYMENT_TARGET: "14.0"
        run: cargo build --release --locked --package jibcam-godot --target "$TARGET"

      - name: Build for Android, with 16 KB pages
        if: contains(matrix.file, '.android.')
        run: |
          clang="$ANDROID_NDK_HOME/toolchains/llvm/prebuilt/linux-x86_64/bin/${TARGET}24-clang"
          export RUSTFLAGS="-C linker=$clang -C link-arg=-Wl,-z,max-page-size=16384"
          cargo build --release --locked --package jibcam-godot --target "$TARGET"

      - uses: mymindstorm/setup-emsdk@v14
        if: contains(matrix.file, '.web.')
        with:
          version: 3.1.74
      - name: Build for the web, with threads
        if: contains(matrix.file, '.web.')
        env:
          RUSTUP_TOOLCHAIN: nightly-2026-03-01
          RUSTFLAGS: >-
            -C link-args=-pthread -C target-feature=+atomics -C link-args=-sSIDE_MODULE=2
            -C llvm-args=-enable-emscripten-cxx-exceptions=0
            -Z link-native-libraries=no -Z emscripten-wasm-eh=false
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --component rust-src --target "$TARGET"
          cargo build -Z build-std --release --locked --package jibcam-godot --target "$TARGET" \
            --features godot/experimental-wasm

      - run: cp "target/$TARGET/release/"*jibcam_godot."${FILE##*.}" "$FILE"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.file }}
          path: ${{ matrix.file }}
          if-no-files-found: error

  zip:
    needs: [test, library]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: ${{ runner.temp }}/libraries
          merge-multiple: true
      - run: rustup update stable --no-self-update
      - run: cargo xtask package --libraries "$RUNNER_TEMP/libraries"
      - uses: actions/upload-artifact@v4
        with:
          name: jibcam
          path: target/dist/*.zip
          if-no-files-found: error
