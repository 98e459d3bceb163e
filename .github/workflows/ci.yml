name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # Debian, whose chromium is a plain package. bubblewrap needs to make namespaces.
    container:
      image: node:24-bookworm
      options: --privileged --init
    steps:
      - uses: actions/checkout@v4
        with:
          # With main at hand, a pull request must bring a changeset of its own.
          fetch-depth: 0
      - uses: actions/setup-go@v5
        with:
          go-version-file: checks/conformance/a2a/go/go.mod
          cache-dependency-path: checks/conformance/a2a/go/go.sum
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run
