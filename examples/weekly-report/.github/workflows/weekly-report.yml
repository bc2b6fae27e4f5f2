name: Weekly report of tasks
on:
  schedule: [{ cron: "23 6 * * 1" }]
  workflow_dispatch:
permissions: {}
jobs:
  report:
    runs-on: ubuntu-latest
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - run: npm install -g --allow-git=all github:OWNER/untilgreen#v1
      - name: List the tasks
        env: { TOKEN: "${{ github.token }}" }
        # A private repository asks for a login. The helper reads the token from this step's environment, so no file holds it.
        run: |
          git config credential.helper "!f() { echo username=x-access-token; echo password=\$TOKEN; }; f"
          untilgreen list --remote --markdown --since 30d >> "$GITHUB_STEP_SUMMARY"
