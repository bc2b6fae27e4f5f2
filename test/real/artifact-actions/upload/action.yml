name: upload-artifact, for act
description: Copies one file or folder to $LOCAL_ARTIFACTS.
inputs:
  name: { description: The artifact's name., default: artifact }
  path: { description: One file or folder., required: true }
  overwrite: { description: Replace an artifact of this name., default: "false" }
  if-no-files-found: { description: "warn, error or ignore.", default: warn }
  retention-days: { description: Not used. }
runs: { using: node24, main: main.mjs }
