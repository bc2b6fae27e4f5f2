name: untilgreen
run-name: "untilgreen #${{ github.event.issue.number || github.event.pull_request.number || github.event.workflow_run.pull_requests[0].number || inputs.number }}"
on: # zizmor: ignore[dangerous-triggers] workflow_run gives only a number; its commit and artifacts are not used
  issues: { types: [labeled] }
  issue_comment: { types: [created] }
  pull_request: { types: [opened, reopened, synchronize, labeled, closed] }
  pull_request_review: { types: [submitted] }
  merge_group: { types: [checks_requested] }
  workflow_run: { workflows: [CI], types: [completed] }
  workflow_dispatch:
    inputs:
      number: { description: Issue or pull request, required: true }
permissions: {}
jobs:
  loop:
    if: >-
      github.event.label.name == 'loop' || startsWith(github.event.label.name, 'loop:') ||
      startsWith(github.event.comment.body, '/loop') || contains(github.event.comment.body, ' /loop') ||
      contains(github.event.comment.body, fromJSON('"\n/loop"')) ||
      (github.event.comment.user.type == 'User' && contains(github.event.issue.labels.*.name, 'untilgreen: waiting')) ||
      (github.event.workflow_run.conclusion == 'failure' && github.event.workflow_run.pull_requests[0]) ||
      !(github.event.label || github.event.comment || github.event.workflow_run)
    runs-on: ubuntu-latest
    # A run that only relays, such as one for a pull request's event, gets a group of its own and displaces no waiting run.
    concurrency: untilgreen-${{ github.event.issue.number || (github.event.workflow_run.pull_requests[0].base.repo.id == github.event.repository.id && github.event.workflow_run.pull_requests[0].number) || inputs.number || github.run_id }}
    permissions:
      { contents: write, issues: write, pull-requests: write, checks: write, statuses: write, actions: write }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: OWNER/untilgreen@v1
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
