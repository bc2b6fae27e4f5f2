agent: claude
setup: npm ci
checks:
  test: npm test
review:
  agent: codex
  prompt: Block hard-coded answers, weakened tests, and changes that the task did not ask for.
# A rejected attempt is used up, so allow more than the usual three.
limits: { attempts: 5 }
