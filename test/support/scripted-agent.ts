import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./scratch.ts";

/** A project whose one check wants 42 in answer.txt. */
export const ANSWER_PROJECT = {
  "answer.txt": "41\n",
  "test.sh": '#!/bin/sh\n[ "$(cat answer.txt)" = 42 ] || { echo "expected 42, got $(cat answer.txt)"; exit 1; }\n',
};
export const FIX = "echo 42 > answer.txt";
export const WRONG = 'echo "wrong $LOOP_ROUND.$LOOP_ATTEMPT" > answer.txt';

/**
 * An agent that runs one piece of shell for each attempt, keyed "<round>.<attempt>" or "*", and keeps the prompts that
 * it was given. $HERE is its own folder, through which it can talk to the test.
 */
export function scriptedAgent(steps: Record<string, string>) {
  const cases = Object.entries(steps)
    .sort(([a], [b]) => Number(a === "*") - Number(b === "*"))
    .map(([id, script]) => `${id})\n${script}\n;;`);
  const folder = scratchFolder({
    agent: `#!/bin/bash
HERE=$(dirname "$0"); id=$LOOP_ROUND.$LOOP_ATTEMPT
cp "$LOOP_DIR/prompt.md" "$HERE/prompt-$id"; echo "$id" >> "$HERE/runs"
case $id in\n${cases.join("\n")}\nesac\n`,
  });
  const read = (name: string) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name), "utf8") : "");
  return {
    folder,
    command: join(folder, "agent"),
    read,
    prompt: (id: string) => read(`prompt-${id}`),
    runs: () => read("runs").split("\n").filter(Boolean),
  };
}
