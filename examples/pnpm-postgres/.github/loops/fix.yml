agent: claude
setup: pnpm install --frozen-lockfile
# The database outlives an attempt, and the agent can write to it. This script of yours drops and migrates it.
before_checks: pnpm run db:reset
checks:
  build: pnpm --recursive run build
  lint: { run: pnpm --recursive run lint, needs: build }
  # One package at a time, since they share the database.
  test: { run: pnpm --recursive --workspace-concurrency=1 run test, needs: build, timeout: 15m }
