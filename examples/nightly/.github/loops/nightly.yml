agent: claude
setup: npm ci
checks:
  lint: npm run lint
  # A test that passes on its retry is reported as flaky, and starts no agent.
  test: { run: npm test, retries: 1 }
# The budget covers all the nights for which one pull request stays open.
limits: { task_usd: 10 }
