import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { loadLoop } from "../../config/load-loop.ts";
import { filesAt } from "../../git/project-files.ts";
import { adoptPeoplesEdits } from "../../guard/peoples-edits.ts";
import { currentRound } from "../../ledger/queries.ts";
import { UsageError } from "../../model/errors.ts";
import { type Result, resultOf } from "../../report/result.ts";
import { cleanUp } from "../../workspace/clean-up.ts";
import { ignoredPaths } from "../../workspace/copy/find-ignored.ts";
import { PrivateCopy } from "../../workspace/copy/private-copy.ts";
import { whyInPlace } from "../../workspace/copy/why-in-place.ts";
import { isWithin, realPath } from "../../workspace/sandbox/mounts.ts";
import { ensureSandbox } from "../../workspace/sandbox/sandbox.ts";
import type { Worker } from "../host.ts";
import { plainCommitter } from "../plain-worker.ts";
import { checkAgain } from "../verify.ts";
import { isLocalTaskId } from "./branch-name.ts";
import { chooseTask } from "./find-task.ts";
import type { LocalRun } from "./project.ts";
import { localRules } from "./rules.ts";
import { readTaskRecord } from "./task-record.ts";

const NO_IGNORED_FILES =
  'like a fresh clone, this copy lacked your ignored files; if the checks need packages, install them with "setup" in the loop';

/** `untilgreen verify`: derives the verdict on a task's branch again, in a fresh private copy. The ledger stays as it is. */
export async function verifyTask(run: LocalRun, name: string | undefined): Promise<Result> {
  const { repo, env, signal, observe } = run;
  const store = await chooseTask(run, name);
  const { id, branch, directory, settings } = store.ledger.task;
  const earlierHead = store.ledger.head;
  const head = (await repo.objects.commitId(`refs/heads/${branch}`)) ?? earlierHead;
  // A job on GitHub may hold the task, but this round is not part of that job.
  store.record({ type: "head-moved", head }, { type: "lease-changed", lease: undefined });
  await adoptPeoplesEdits(store, earlierHead);
  const judged = currentRound(store.ledger);
  const rulesFrom = isLocalTaskId(id)
    ? (await localRules(repo, store.ledger, readTaskRecord(repo, id)?.initFiles)).tree
    : judged.rulesFrom;
  const loop = await loadLoop(filesAt(repo, rulesFrom, directory), { ...settings, loop: judged.loop });

  const { usable } = await ensureSandbox(loop, false, env);
  const doubt = await whyInPlace({ repo, head, directory, env }, loop, usable);
  if (doubt) await observe({ kind: "notice", text: `the checks may behave differently in a fresh copy: ${doubt}` });
  const copy = new PrivateCopy(repo, `verify-${randomUUID()}`);
  const plan = await copy.plan(head, { isSandboxed: usable, wanted: holdsActiveTools(run) });
  if (typeof plan === "string")
    throw new UsageError(`no fresh copy of this checkout can be made: ${plan}; set XDG_CACHE_HOME`);
  // No agent works in this copy, so one that a kill leaves behind may expire.
  plan.record.holdsWork = false;
  const worker: Worker = {
    ...{ env, signal, observe, commit: plainCommitter(repo) },
    checkOut: () => copy.open(plan, { branch, head, keepFiles: false, env, signal, emit: observe }),
    // What this round records stays in memory.
    checkpoint: async () => {},
  };
  try {
    await checkAgain({ store, loop }, worker);
  } finally {
    await cleanUp(observe, () => copy.remove());
  }
  const result = { ...resultOf(store.ledger), round: judged.number };
  if (result.outcome !== "passed" && !loop.setup && (await ignoredPaths(repo, head)).length > 0)
    await observe({ kind: "notice", text: NO_IGNORED_FILES });
  if (currentRound(store.ledger).rules === judged.rules) return result;
  return { ...result, reason: `${result.reason} (by other rules than those of round ${judged.number})` };
}

/** A fresh checkout has no ignored files, but the checks still need the tools on the PATH, such as an active .venv's. */
function holdsActiveTools({ repo, env }: LocalRun): (path: string) => boolean {
  const onPath = (env.PATH ?? "").split(delimiter).filter((folder) => !folder.includes("node_modules"));
  const folders = onPath.flatMap((folder) => realPath(folder) ?? []);
  // A Python environment often has a .gitignore of its own, and git then lists each thing in it separately.
  const environments = folders.map(dirname).filter((folder) => existsSync(join(folder, "pyvenv.cfg")));
  return (path) =>
    folders.some((folder) => isWithin(folder, join(repo.root, path))) ||
    environments.some((folder) => isWithin(folder, repo.root) && isWithin(join(repo.root, path), folder));
}
