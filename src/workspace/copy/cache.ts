import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import { removeFolder } from "../../process/remove-folder.ts";
import { readState, writeState } from "../../process/state-file.ts";
import { namesIn, statsOf } from "../disk.ts";
import { removeScratch } from "../scratch.ts";

const IDLE_MS = 14 * 24 * 3600_000;

/** Our folder in the user's cache. */
export const cacheFolder = () => envPaths("untilgreen", { suffix: "" }).cache;
export const copiesFolder = () => join(cacheFolder(), "workspaces");

/** What a copy's folder says of itself. It is written only once the copy is whole. */
export interface CopyRecord {
  /** The git folder of the repository that it was made from. */
  repository: string;
  /** The name of the folder that holds its files, and the time before any of them was written. */
  name: string;
  madeAt: number;
  /** Whether an agent's work may be in the files and in no commit. */
  holdsWork: boolean;
  /** The checkout that its ignored files came from, and whether they were made for a sandbox. */
  checkout: string;
  isSandboxed: boolean;
  /** The ignored paths that were copied, and when. */
  ignored: string[];
  copiedAt: number;
}

const recordFile = (folder: string) => join(folder, "copy.json");
export const readRecord = (folder: string) => readState<CopyRecord>(recordFile(folder));
export const writeRecord = (folder: string, record: CopyRecord) => writeState(recordFile(folder), record);

export const gitDirOf = (folder: string) => join(folder, "git");
export const stateDirOf = (folder: string) => join(gitDirOf(folder), "untilgreen");

export async function removeCopy(folder: string): Promise<void> {
  if (!existsSync(folder)) return;
  // The record goes first, so that half a copy is never taken for a whole one.
  rmSync(recordFile(folder), { force: true });
  await removeScratch(stateDirOf(folder));
  await removeFolder(folder);
}

/** Removes the copies that have not been used for two weeks. One with uncommitted work stays while its repository does. */
export async function removeIdleCopies(): Promise<void> {
  for (const folder of (namesIn(copiesFolder()) ?? []).map((name) => join(copiesFolder(), name))) {
    // Writing the record changes the folder's time.
    const usedAt = statsOf(folder)?.mtimeMs ?? Date.now();
    if (Date.now() - usedAt < IDLE_MS) continue;
    const record = readRecord(folder);
    if (!record?.holdsWork || !existsSync(record.repository)) await removeCopy(folder);
  }
}
