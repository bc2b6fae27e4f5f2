# Save as .github/workflows/untilgreen.yml. The agent's job never holds a token that can write.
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
  prepare:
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
    permissions: { contents: write, issues: write, pull-requests: write, checks: write, statuses: write, actions: write }
    outputs:
      matrix: ${{ steps.loop.outputs.matrix }}
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - id: loop
        uses: OWNER/untilgreen@v1
        with: { phase: prepare }
      - if: steps.loop.outputs.matrix != '[]'
        uses: actions/upload-artifact@v7
        with: { name: prepare, path: "${{ runner.temp }}/untilgreen-handover/prepare", retention-days: 1 }

  work:
    needs: prepare
    if: needs.prepare.outputs.matrix != '[]'
    # One job for each item of the plan that is ready, or else a single job, for "item" 0.
    strategy:
      fail-fast: false
      matrix:
        item: ${{ fromJSON(needs.prepare.outputs.matrix) }}
    runs-on: ubuntu-latest
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/download-artifact@v8
        with: { name: prepare, path: "${{ runner.temp }}/untilgreen-handover/prepare" }
      - uses: OWNER/untilgreen@v1
        with: { phase: work }
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          LOOP_ITEM: ${{ matrix.item }}
      - if: always()
        uses: actions/upload-artifact@v7
        with: { name: "work-${{ matrix.item }}", path: "${{ runner.temp }}/untilgreen-handover/work", retention-days: 7 }

  verify:
    needs: [prepare, work]
    # A work job that died must not hold back the others' items.
    if: ${{ !cancelled() && needs.prepare.result == 'success' && needs.prepare.outputs.matrix != '[]' }}
    runs-on: ubuntu-latest
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/download-artifact@v8
        with: { name: prepare, path: "${{ runner.temp }}/untilgreen-handover/prepare" }
      - uses: actions/download-artifact@v8
        with: { pattern: work-*, merge-multiple: true, path: "${{ runner.temp }}/untilgreen-handover/work" }
      - uses: OWNER/untilgreen@v1
        with: { phase: verify }
      # overwrite, and the condition on its download below, keep the work job from supplying this artifact.
      - uses: actions/upload-artifact@v7
        with: { name: verify, path: "${{ runner.temp }}/untilgreen-handover/verify", overwrite: true, retention-days: 1 }

  publish:
    needs: [prepare, work, verify]
    if: always() && needs.prepare.result == 'success' && needs.prepare.outputs.matrix != '[]'
    runs-on: ubuntu-latest
    permissions: { contents: write, issues: write, pull-requests: write, checks: write, statuses: write, actions: write }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/download-artifact@v8
        with: { name: prepare, path: "${{ runner.temp }}/untilgreen-handover/prepare" }
      - uses: actions/download-artifact@v8
        continue-on-error: true
        with: { pattern: work-*, merge-multiple: true, path: "${{ runner.temp }}/untilgreen-handover/work" }
      - if: needs.verify.result == 'success'
        uses: actions/download-artifact@v8
        with: { name: verify, path: "${{ runner.temp }}/untilgreen-handover/verify" }
      - uses: OWNER/untilgreen@v1
        with: { phase: publish }
