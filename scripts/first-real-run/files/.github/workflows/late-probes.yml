# Each job has other permissions, and its id chooses its probes.
name: Late probes
run-name: "Late probes ${{ inputs.id }}"
on:
  workflow_dispatch:
    inputs:
      id: { description: The id of the first real run, required: true }
      context: { description: "What the probes need to know, as JSON", required: true }
permissions: {}
jobs:
  late:
    runs-on: ubuntu-24.04
    timeout-minutes: 8
    permissions: { contents: write, issues: write, pull-requests: write, checks: write, statuses: write, actions: write }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false, fetch-depth: 0 }
      - run: node .github/first-run/probes.cjs
        env:
          TOKEN: ${{ github.token }}
          CONTEXT: ${{ inputs.context }}

  read-only:
    runs-on: ubuntu-24.04
    timeout-minutes: 8
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false, fetch-depth: 0 }
      - run: node .github/first-run/probes.cjs
        env:
          TOKEN: ${{ github.token }}
          CONTEXT: ${{ inputs.context }}

  pull-requests-only:
    runs-on: ubuntu-24.04
    timeout-minutes: 8
    permissions: { contents: read, pull-requests: write }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false, fetch-depth: 0 }
      - run: node .github/first-run/probes.cjs
        env:
          TOKEN: ${{ github.token }}
          CONTEXT: ${{ inputs.context }}
