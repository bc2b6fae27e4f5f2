import { freeBranchName, refsUnder } from "../../git/history.ts";
import { TASKS } from "../../git/own-refs.ts";
import type { Repository } from "../../git/repository.ts";
import type { Task } from "../../ledger/format.ts";
import { hasKilledAttempt } from "../../ledger/queries.ts";
import { LedgerStore, newLedger } from "../../ledger/store.ts";
import type { Settings } from "../../model/loop.ts";
import type { Lock } from "../../process/lock.ts";
import { emptyResult, type Result } from "../../report/result.ts";
import { listOf, oneLine, slugOf } from "../../text/format.ts";
import { stackingNotice } from "./base-branch.ts";
import { localTaskId } from "./branch-name.ts";
import { localCommitter } from "./committer.ts";
import { firstEditsCommitter } from "./edits-committer.ts";
import { findCurrentTask, resumeCommand } from "./find-task.ts";
import { type LocalEnding, LocalHost } from "./host.ts";
import { leavingOut, otherThan, readInitFiles, unshieldInitFiles } from "./init-files.ts";
import { PersonsCheckout } from "./persons-checkout.ts";
import type { LocalRun } from "./project.ts";
import { readTaskRecord, tryTaskLock, workTreeName } from "./task-record.ts";

export interface NewTask {
  text: string;
  settings: Settings;
  allowDirty: boolean;
  inPlace: boolean;
  noSwitch: boolean;
}

/** `untilgreen run`: starts a task on a new branch. */
export function startTask(
  run: LocalRun,
  { text, settings, allowDirty, inPlace, noSwitch }: NewTask,
): Promise<LocalEnding> {
  const { repo, secrets, directory, head } = run;
  const say = (notice: string) => run.observe({ kind: "notice", text: notice });
  return PersonsCheckout.with(run, async (checkout) => {
    if (inPlace) await checkout.claim();
    else if (!noSwitch) await checkout.recover();
    const commit = localCommitter(run);
    const earlier = await findCurrentTask(run).catch(() => undefined);
    const resume = earlier && resumeCommand(run, earlier.ledger);
    if (resume) await say(`the task on ${earlier.ledger.task.branch} is unfinished; "${resume}" goes on with it`);
    // A run that was killed in place has left them shielded.
    if (resume && !noSwitch) unshieldInitFiles(repo, readTaskRecord(repo, earlier.ledger.task.id)?.initFiles);
    const uncommitted = await checkout.dirtyPaths();
    const initFiles = await readInitFiles(run, uncommitted);
    const dirty = noSwitch ? [] : otherThan(initFiles, uncommitted);
    if (dirty.length > 0 && !allowDirty) {
      const isAgents =
        resume && hasKilledAttempt(earlier.ledger) && earlier.ledger.task.branch === checkout.firstBranch;
      const fix = isAgents ? `they may be a killed attempt's work, which "${resume}" commits` : undefined;
      return { result: dirtyTree(dirty, fix) };
    }
    if (earlier && earlier.ledger.task.branch === checkout.firstBranch)
      await say(await stackingNotice(run, earlier.ledger));
    const commitEdits = firstEditsCommitter(run, leavingOut(repo, initFiles, commit), settings);
    const edits = dirty.length > 0 ? await checkout.commitEdits(commitEdits) : undefined;

    const title = oneLine(text.split("\n")[0] ?? "", 200) || "Make the checks pass";
    const { branch, lock } = await reserveBranch(repo, `loop/${slugOf(secrets.mask(title))}`);
    try {
      const where = { branch, base: checkout.firstBranch ?? head, start: edits ?? head, directory };
      const task: Task = { id: localTaskId(branch), kind: "text", title, text, ...where, settings };
      const fromInit = listOf(Object.keys(initFiles));
      if (fromInit)
        await say(`using ${fromInit} without a commit; to share your set-up, commit it on the default branch`);
      const store = new LedgerStore(repo, secrets, { ledger: newLedger(task) });
      const record = { started: { from: workTreeName(repo), at: Date.now() }, inPlace, noSwitch, initFiles };
      return await new LocalHost(run, { store, record, checkout, commit, edits }).run({ kind: "work", feedback: [] });
    } finally {
      lock.release();
    }
  });
}

export function dirtyTree(paths: string[], fix = "commit or stash them, or pass --allow-dirty"): Result {
  const reason = `the work tree has uncommitted changes (${listOf(paths)}); ${fix}`;
  return emptyResult({ outcome: "check_error", reason });
}

/** Finds a free name, and takes its task's lock. Another run may be choosing a name at the same moment. */
async function reserveBranch(repo: Repository, wanted: string): Promise<{ branch: string; lock: Lock }> {
  // The branch of an earlier task may be deleted, but its ledger still has the name.
  const used = (await refsUnder(repo, TASKS)).flatMap((id) =>
    ["loop/", "loop-"].map((prefix) => id.replace(/^local-/, prefix)),
  );
  const taken = [...(await refsUnder(repo, "refs/heads/")), ...used];
  for (;;) {
    const branch = freeBranchName(wanted, taken);
    const lock = tryTaskLock(repo, localTaskId(branch));
    if (!("holder" in lock)) {
      if (!(await repo.objects.commitId(TASKS + localTaskId(branch)))) return { branch, lock };
      lock.release();
    }
    taken.push(branch);
  }
}
