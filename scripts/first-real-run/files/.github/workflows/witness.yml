# Its runs show which events GitHub has sent.
name: Witness
run-name: "Witness #${{ github.event.pull_request.number }}"
on: [push, create, pull_request_review, pull_request_review_comment]
permissions: {}
jobs:
  witness:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - run: node .github/first-run/probes.cjs
