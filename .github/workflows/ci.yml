name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    strategy:
      fail-fast: false
      matrix:
        # The parts of .ci/run. The quick one is lint, the bundle and npm test.
        part: [quick, long, real]
        # Pinned, so that a new runner image cannot break every job at once.
        runner: [ubuntu-24.04]
        # Users' workflows run on ubuntu-latest, so one job shows what its next image changes.
        include:
          - { part: quick, runner: ubuntu-latest }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          # A test runs the first release's bundle, from the history.
          fetch-depth: 0
      # The oldest Node that the CLI supports. The real tests bring their own Node 24 for the action.
      - uses: actions/setup-node@v6
        with:
          node-version: "20.19"
      - if: matrix.part == 'real'
        uses: mamba-org/setup-micromamba@v2
      - name: Allow the user namespaces that the real tests and bubblewrap need
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run "$PART"
        env:
          PART: ${{ matrix.part }}
