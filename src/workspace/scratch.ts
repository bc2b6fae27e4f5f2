import { randomBytes } from "node:crypto";
import { mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import * as shlex from "shlex";
import { removeFolder } from "../process/remove-folder.ts";
import { readState, writeState } from "../process/state-file.ts";

const NAME = /^untilgreen-[0-9a-f]{12}$/;
const fileOf = (stateDir: string) => join(stateDir, "scratch.json");

/** The CLI's bundle, which lies beside the action's. */
export const CLI = fileURLToPath(new URL("cli.js", import.meta.url));

export type Scratch = Record<"root" | "loop" | "logs" | "bin" | "cache", string>;

/** Makes a round's temporary folders. Their path is recorded first, so that the next run can remove them after a kill. */
export function makeScratch(stateDir: string): Scratch {
  const root = join(realpathSync(tmpdir()), `untilgreen-${randomBytes(6).toString("hex")}`);
  writeState(fileOf(stateDir), { folder: root, stateDir });
  mkdirSync(root, { mode: 0o700 });
  const make = (name: string) => {
    mkdirSync(join(root, name));
    return join(root, name);
  };
  const scratch = { root, loop: make("loop"), logs: make("logs"), bin: make("bin"), cache: make("cache") };
  // Lets the agent run `untilgreen check`, however we were started.
  const script = `#!/bin/sh\nexec ${shlex.join([process.execPath, CLI])} "$@"\n`;
  writeFileSync(join(scratch.bin, "untilgreen"), script, { mode: 0o755 });
  return scratch;
}

/** Removes the recorded folder, which is ours or a killed run's. */
export async function removeScratch(stateDir: string): Promise<void> {
  const record = readState<{ folder: string; stateDir: string }>(fileOf(stateDir));
  // In a copy of the repository the record names the original's folder, which may be in use.
  if (record?.stateDir === stateDir && NAME.test(basename(record.folder))) await removeFolder(record.folder);
  rmSync(fileOf(stateDir), { force: true });
}
