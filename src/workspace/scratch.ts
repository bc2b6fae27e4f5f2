import { randomBytes } from "node:crypto";
import { mkdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { readState, writeState } from "../process/state-file.ts";

const NAME = /^untilgreen-[0-9a-f]{12}$/;
const fileOf = (stateDir: string) => join(stateDir, "scratch.json");

/** A round's scratch folder. Its place is on record before it exists, so that no kill leaves it behind for good. */
export function makeScratch(stateDir: string): string {
  const folder = join(realpathSync(tmpdir()), `untilgreen-${randomBytes(6).toString("hex")}`);
  writeState(fileOf(stateDir), { folder, stateDir });
  mkdirSync(folder, { mode: 0o700 });
  return folder;
}

/** Removes the folder that is on record, be it ours or a killed run's. */
export function removeScratch(stateDir: string): void {
  const record = readState<{ folder: string; stateDir: string }>(fileOf(stateDir));
  // In a copy of the repository the record names the original's folder, which may be in use.
  if (record?.stateDir === stateDir && NAME.test(basename(record.folder)))
    rmSync(record.folder, { recursive: true, force: true, maxRetries: 3 });
  rmSync(fileOf(stateDir), { force: true });
}
