agent: claude
goal_state: The project uses date-fns, and no longer depends on moment
plan: migration.md
setup: npm ci
checks:
  types: npx tsc --noEmit
  test: { run: npm test, needs: types }
limits:
  attempts: 3 # for each item
  round_time: 4h # what is left goes on in the next workflow run
  rounds: 20
  task_usd: 100
