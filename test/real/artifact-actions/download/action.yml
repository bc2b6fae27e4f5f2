name: download-artifact, for act
description: Copies artifacts from $LOCAL_ARTIFACTS.
inputs:
  name: { description: One artifact. Without it all are taken. }
  pattern: { description: A glob for the names to take. }
  path: { description: Where to put them., default: . }
  merge-multiple: { description: Put them all in the one folder., default: "false" }
runs: { using: node24, main: main.mjs }
