# The GitHub App's manifest. The app only wakes the workflow up, so it cannot write code.
name: untilgreen
description: Turns labels, comments and reviews into the next round of untilgreen.
public: false
default_events:
  - check_run
  - issue_comment
  - issues
  - merge_group
  - pull_request
  - pull_request_review
  - pull_request_review_comment
  - workflow_run
default_permissions:
  actions: write # dispatch the workflow, and cancel a run
  checks: write # the round's check run, with its buttons
  contents: read # read a task's ledger
  issues: write # react, and record a pressed button
  pull_requests: write # the same, on a pull request
  merge_queues: read # receive the event merge_group
  statuses: write # open the merge gate of a pull request that is no task, and of a merge group
  metadata: read # look up who may give orders
