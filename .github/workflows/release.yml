name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions: {}

concurrency: release

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: "20.19"
          package-manager-cache: false
      - name: Check that the tag is the version in package.json
        run: |
          version="v$(jq -r .version package.json)"
          if [ "$GITHUB_REF_NAME" != "$version" ]; then
            echo "::error::the tag is $GITHUB_REF_NAME, but package.json has $version; make them agree, and tag again"
            exit 1
          fi
      # A global install keeps no record of its git URL, so "untilgreen init" takes the action's address from this field.
      - name: Check that package.json names this repository
        run: |
          named=$(node -p 'const { repository } = require("./package.json"); repository?.url ?? repository ?? ""')
          if [ "$named" != "github:$GITHUB_REPOSITORY" ] && [ "$named" != "git+https://github.com/$GITHUB_REPOSITORY.git" ]; then
            echo "::error::package.json does not name this repository; run 'npm pkg set repository=github:$GITHUB_REPOSITORY' and 'npm run bundle', commit, and tag again"
            exit 1
          fi
      - name: Check that no later release has gone out as v1
        if: startsWith(github.ref_name, 'v0.') || startsWith(github.ref_name, 'v1.')
        run: |
          newest=$(git tag --list 'v[01].*.*' --sort=-version:refname | grep -xE 'v[0-9.]+' | sed -n 1p)
          if [ "$GITHUB_REF_NAME" != "$newest" ]; then
            echo "::error::$newest is released already, and an older version could refuse its ledgers; v1 stays where it is"
            exit 1
          fi
      - uses: mamba-org/setup-micromamba@v2
      - name: Allow the user namespaces that the real tests and bubblewrap need
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  # A job of its own, so that no dependency's code runs beside the write token.
  move-v1:
    needs: check
    # Workflows name v1 from the first 0.x release on, and a later major version must not reach them.
    if: startsWith(github.ref_name, 'v0.') || startsWith(github.ref_name, 'v1.')
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - name: Point v1 at this commit
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git="repos/$GITHUB_REPOSITORY/git"
          if gh api "$git/ref/tags/v1" --silent; then
            gh api --method PATCH "$git/refs/tags/v1" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api --method POST "$git/refs" -f ref=refs/tags/v1 -f sha="$GITHUB_SHA"
          fi
