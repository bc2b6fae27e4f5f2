# Keep untilgreen.yml beside this file: it handles comments and reviews on the pull request.
name: Fix what is red
on:
  schedule: [{ cron: "17 3 * * *" }]
  workflow_dispatch:
permissions: {}
jobs:
  loop:
    runs-on: ubuntu-latest
    concurrency: untilgreen-nightly
    permissions:
      { contents: write, issues: write, pull-requests: write, checks: write, statuses: write, actions: write }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: OWNER/untilgreen@v1
        # With no task, no agent runs while the checks are green. The key finds last night's open pull request.
        with: { loop: nightly, task-key: nightly }
        env: { ANTHROPIC_API_KEY: "${{ secrets.ANTHROPIC_API_KEY }}" }
