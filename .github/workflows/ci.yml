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
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # The oldest Node that the CLI supports. The real tests bring their own Node 24 for the action.
      - uses: actions/setup-node@v6
        with:
          node-version: "20.19"
      - uses: mamba-org/setup-micromamba@v2
      - name: Allow the user namespaces that the real tests and bubblewrap need
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
