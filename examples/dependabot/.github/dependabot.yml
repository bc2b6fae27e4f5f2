version: 2
updates:
  - package-ecosystem: npm
    directory: /
    schedule: { interval: weekly }
    cooldown: { default-days: 7 }
    # Create both labels first: Dependabot leaves out one that the repository lacks.
    labels: [dependencies, "loop:dependencies"]
