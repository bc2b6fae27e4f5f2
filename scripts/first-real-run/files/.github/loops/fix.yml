agent: { command: sh .github/first-run/agent.sh }
checks:
  test: npm test
