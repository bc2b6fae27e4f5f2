# Runs while Actions may not create pull requests. The job's id chooses its probes.
name: Early probes
run-name: "Early probes ${{ inputs.id }}"
on:
  workflow_dispatch:
    inputs:
      id: { description: The id of the first real run, required: true }
      context: { description: "What the probes need to know, as JSON", required: true }
permissions: {}
jobs:
  early:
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
