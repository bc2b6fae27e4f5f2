import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { currentBranch } from "./history.ts";
import type { Repository } from "./repository.ts";

/** What git keeps in its folder while each operation is unfinished. */
const OPERATIONS = {
  "rebase-merge": "rebase",
  "rebase-apply": "rebase",
  MERGE_HEAD: "merge",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert",
  sequencer: "cherry-pick",
  BISECT_LOG: "bisect",
};

/** The git command that is in progress in this work tree, if any. */
export async function operationInProgress(repo: Repository): Promise<string | undefined> {
  for (const [name, command] of Object.entries(OPERATIONS)) {
    if ((await existsAsRef(repo, name)) || existsSync(join(repo.gitDir, name))) return command;
  }
  return undefined;
}

/** With reftable, some of an operation's marks are refs and not files. */
async function existsAsRef(repo: Repository, name: string): Promise<boolean> {
  return repo.usesReftable && name.endsWith("_HEAD") && !!(await repo.objects.commitId(name));
}

/** Puts HEAD on `branch`, and drops what an agent's unfinished merge, rebase or killed git left in the git folder. */
export async function putHeadOn(repo: Repository, branch: string): Promise<void> {
  const { gitDir, commonDir, usesReftable } = repo;
  const left = [...Object.keys(OPERATIONS), "index.lock", "HEAD.lock"].map((name) => join(gitDir, name));
  for (const path of [...left, join(commonDir, "refs/heads", `${branch}.lock`)])
    if (existsSync(path)) rmSync(path, { recursive: true });
  for (const name of Object.keys(OPERATIONS))
    if (await existsAsRef(repo, name)) await repo.run(["update-ref", "-d", name]);
  // symbolic-ref adds an entry to the user's reflog even if HEAD is on the branch already.
  const isThere = usesReftable
    ? (await currentBranch(repo)) === branch
    : readFileSync(join(gitDir, "HEAD"), "utf8") === `ref: refs/heads/${branch}\n`;
  if (!isThere) await repo.run(["symbolic-ref", "-m", "untilgreen", "HEAD", `refs/heads/${branch}`]);
}
