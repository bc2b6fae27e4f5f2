# Takes a small issue to a merged pull request in a scratch repository, and tests our beliefs about GitHub there.
# docs/first-real-run.md says how to set it up.
name: First real run

on:
  workflow_dispatch:
    inputs:
      repository:
        description: The scratch repository, as owner/name. It must have the topic untilgreen-scratch.
        required: true
      image-issue:
        description: Optional. The number of an issue there whose text has an uploaded image.

permissions: {}

# Two runs in one scratch repository would overwrite each other's files and settings.
concurrency: first-real-run

jobs:
  run:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: "20.19"
          package-manager-cache: false
      # A step of its own, so that the token is not in the environment of any package's install script.
      - run: npm run deps
      - run: npx tsx scripts/first-real-run/main.ts
        env:
          SCRATCH_REPOSITORY: ${{ inputs.repository }}
          SCRATCH_TOKEN: ${{ secrets.SCRATCH_TOKEN }}
          IMAGE_ISSUE: ${{ inputs.image-issue }}
