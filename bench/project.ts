import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stringify } from "yaml";
import { newFolder, run } from "./programs.ts";

export type Files = Record<string, string>;

export function loopFile(keys: object): Files {
  const loop = { agent: { command: "bash agent.sh" }, checks: { test: "bash check.sh" }, sandbox: "off", ...keys };
  return { ".github/loops/fix.yml": stringify(loop) };
}

export function sourceFiles(folder: string, count: number): Files {
  const entry = (n: number) => [`${folder}/${Math.floor(n / 100)}/${n}.js`, `export const value = ${n};\n`];
  return Object.fromEntries(Array.from({ length: count }, (_, n) => entry(n)));
}

export function writeFiles(root: string, files: Files): void {
  for (const folder of new Set(Object.keys(files).map(dirname))) mkdirSync(join(root, folder), { recursive: true });
  for (const [path, text] of Object.entries(files)) writeFileSync(join(root, path), text);
}

/** A repository with one commit, tagged `start`. */
export async function newProject(files: Files): Promise<string> {
  const root = newFolder();
  writeFiles(root, files);
  const script = [
    "git init -q -b main",
    "git config user.name Bench",
    "git config user.email bench@example.com",
    "git config gc.auto 0",
    "git config maintenance.auto false",
    // Writes one pack, as a clone has, and not a file for each object.
    "git -c core.bigFileThreshold=1 add -A",
    "git commit -q -m Start",
    "git tag start",
  ];
  await run(root, ["bash", "-ec", script.join("\n")]);
  return root;
}

/** Git rereads every file that is no older than the index, which would slow down whichever side runs first. */
export async function settle(root: string): Promise<void> {
  await sleep(1100);
  await run(root, ["git", "update-index", "--refresh", "--force-write-index"]);
}

export async function rewind(root: string): Promise<void> {
  await run(root, ["git", "checkout", "-q", "-f", "-B", "main", "start"]);
}

/** What people write by hand. It stops at green, or after so many attempts. */
export function bashLoop(attempts: number, checks = ["bash check.sh"]): string[] {
  const script = `for ((n = 1; n <= ${attempts}; n++)); do
    LOOP_ATTEMPT=$n bash agent.sh "Make the checks pass"
    red=0
    ${checks.map((check) => `${check} || red=1`).join("\n")}
    git add -A
    git commit -q -m "Attempt $n"
    if ((red == 0)); then echo "green after $n"; break; fi
  done`;
  return ["bash", "-ec", script];
}
