agent: claude
goal_state: The checks pass with the updated dependency
# The new version is a stranger's code, so its install scripts stay off.
setup: npm ci --ignore-scripts
checks:
  test: npm test
# Going back to the old version must not be what makes it green.
protect: [package.json, package-lock.json]
limits: { attempts: 2, task_usd: 5 }
