agent: claude
setup: npm ci
checks:
  test: npm test
review:
  agent:
    provider: codex
    # Codex reports only tokens. Put your model's dollars for a million here, so that reviews count towards the budget.
    price: { input: 1.25, output: 10 }
  prompt: Block hard-coded answers, weakened tests, and changes that the task did not ask for.
# A rejected attempt is used up, so allow more than the usual three.
limits: { attempts: 5 }
