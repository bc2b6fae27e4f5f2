agent: claude
setup: npm ci
checks:
  test: npm test
review:
  agent:
    provider: codex
    # The gateway's price list has this model, so reviews count towards the budget. A newer one may need a `price`.
    model: gpt-5.5
  prompt: Block hard-coded answers, weakened tests, and changes that the task did not ask for.
# A rejected attempt is used up, so allow more than the usual three.
limits: { attempts: 5 }
