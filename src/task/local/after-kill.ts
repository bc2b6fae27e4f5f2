import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { currentBranch } from "../../git/history.ts";
import type { Repository } from "../../git/repository.ts";
import type { WorkTree } from "../../git/work-tree.ts";
import { readState, writeState } from "../../process/state-file.ts";

/** A running git holds a lock for far less time than this, so one that lasts this long is stale. */
const LOCK_MS = 1000;

/** Removes the locks that git leaves when it dies with us. Only for when the last run is known to have been killed. */
export async function clearGitLocks({ gitDir, commonDir }: Repository): Promise<void> {
  const refs = join(commonDir, "refs");
  const ours = (existsSync(refs) ? readdirSync(refs, { recursive: true, encoding: "utf8" }) : [])
    .filter((name) => /^(untilgreen\/|heads\/loop[/-]).*\.lock$/.test(name))
    .map((name) => join(refs, name));
  const stampOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.ctimeMs;
  const locks = [...ours, join(gitDir, "HEAD.lock"), join(gitDir, "index.lock")]
    .map((path) => ({ path, stamp: stampOf(path) }))
    .filter(({ stamp }) => stamp !== undefined);
  if (locks.length > 0) await sleep(LOCK_MS);
  for (const { path, stamp } of locks) if (stampOf(path) === stamp) rmSync(path, { force: true });
}

const switchFile = (repo: Repository) => join(repo.stateDir, "switch.json");

/** Runs `steps`, which make a task's branch and move HEAD to it, so that `finishSwitch` can do the rest after a kill. */
export async function switchingTo(repo: Repository, branch: string, steps: () => Promise<void>): Promise<void> {
  writeState(switchFile(repo), { branch, from: await currentBranch(repo), at: await repo.objects.commitId("HEAD") });
  await steps();
  rmSync(switchFile(repo));
}

/** Moves HEAD to the branch that a killed run had just made, unless a person has moved on. Returns the new head. */
export async function finishSwitch(repo: Repository, workTree: WorkTree): Promise<string | undefined> {
  const record = readState<{ branch: string; from?: string; at: string }>(switchFile(repo));
  if (!record) return undefined;
  const tip = await repo.objects.commitId(`refs/heads/${record.branch}`);
  const unmoved = record.from === (await currentBranch(repo)) && record.at === (await repo.objects.commitId("HEAD"));
  if (tip && unmoved) await workTree.attach(record.branch);
  rmSync(switchFile(repo));
  return unmoved ? tip : undefined;
}
