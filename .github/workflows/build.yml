# Builds and tests on all three systems. A tag such as v0.1.0 also publishes the programs.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, name: linux, program: mindreader }
          - { os: macos-latest, name: macos, program: mindreader }
          - { os: windows-latest, name: windows, program: mindreader.exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && rustup default stable
      - name: Test
        if: runner.os == 'Linux'
        run: scripts/test
      - name: Test all that needs no mGBA core
        if: runner.os != 'Linux'
        run: 'cargo test --locked -- --skip play:: --skip console::sampling:: --skip gen3::states::'
      - name: Package
        run: |
          cargo build --locked --release
          mkdir package
          cp "target/release/${{ matrix.program }}" lua/mindreader.lua README.md roms_readme.md LICENSE package
          cp -r docs scenarios package
          "package/${{ matrix.program }}" man package/man
          cd package
          7z a "../mindreader-${{ matrix.name }}.zip" .
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: mindreader-*.zip

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" mindreader-*.zip --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
