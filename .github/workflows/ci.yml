name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    name: Every check, on Debian 12
    runs-on: ubuntu-latest
    timeout-minutes: 40
    container:
      image: debian:12
      # Tests check that no process is left behind, and the sandbox makes namespaces.
      options: --init --privileged
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git make
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        if: github.ref_type == 'tag'
        with:
          name: release
          path: |
            build/nqueens-*-linux-*.tar.gz
            build/playground.html
          if-no-files-found: error

  linux:
    name: Build and test on ${{ matrix.image }}
    runs-on: ubuntu-latest
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        image: ["ubuntu:22.04", "debian:13"]
    # A bare image has the distribution's own CMake; GitHub's machines have a newer one.
    container:
      image: ${{ matrix.image }}
      options: --init --privileged
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git make
      - uses: actions/checkout@v4
      - run: make run
      - run: make test

  macos:
    name: Build and test on macOS
    runs-on: macos-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: make run
      - run: make test

  release:
    name: Attach the archive and the playground to the release
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [check, linux]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: files
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" files/* --clobber
