import { mkdirSync } from "node:fs";
import { join, relative } from "node:path";
import type { Repository } from "../../git/repository.ts";
import { holderOf, tryLock } from "../../process/lock.ts";
import { readState, writeState } from "../../process/state-file.ts";
import type { InitFiles } from "./init-files.ts";

/** What this machine knows of a task beyond its ledger. A task from the first release, or from GitHub, has none. */
export interface TaskRecord {
  /** The work tree from which it was started, and when. */
  started?: { from: string; at: number };
  /** Whether its rounds run in the person's checkout. Once one has, all do, since its ignored files are there. */
  inPlace: boolean;
  noSwitch: boolean;
  /** Where the repository's git folder was in the last round. The private copy is named after it. */
  repository?: string;
  /** The branch's commit when we last saw or moved it. Absent if the branch moves together with the ledger. */
  branchAt?: string;
  /** The commits that the runner has made on the branch. Only the ids tell them from the person's, since the author is the same. */
  ownCommits?: string[];
  /** The files from `init` that the task uses, and that no commit holds. */
  initFiles?: InitFiles;
}

export const taskFilesFolder = ({ commonDir }: Repository) => join(commonDir, "untilgreen/tasks");

/** The path of one of the task's files in the git folder, such as its ".lock". It makes that folder. */
export function taskFile(repo: Repository, id: string, ending: string): string {
  mkdirSync(taskFilesFolder(repo), { recursive: true });
  return join(taskFilesFolder(repo), encodeURIComponent(id) + ending);
}

export const readTaskRecord = (repo: Repository, id: string) => readState<TaskRecord>(taskFile(repo, id, ".json"));

export function writeTaskRecord(repo: Repository, id: string, record: TaskRecord): void {
  writeState(taskFile(repo, id, ".json"), record);
}

/** Tells a repository's work trees apart, even after it has been moved. */
export const workTreeName = ({ commonDir, gitDir }: Repository) => relative(commonDir, gitDir);

/** Only one process works on a task at a time, from whichever work tree. */
export const tryTaskLock = (repo: Repository, id: string) => tryLock(taskFile(repo, id, ".lock"));

export const isTaskRunning = (repo: Repository, id: string) =>
  typeof holderOf(taskFile(repo, id, ".lock")) === "number";
