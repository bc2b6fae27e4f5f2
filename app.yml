# The GitHub App's manifest. The app only wakes the workflow up, so it cannot write code.
name: untilgreen
description: Turns labels, comments and reviews into the next round of untilgreen.
public: false
default_events:
  - issues
  - issue_comment
  - pull_request_review
default_permissions:
  actions: write # dispatch the workflow
  issues: write # react to a label or comment
  pull_requests: write # the same, on a pull request
  metadata: read # look up who may give orders
