// Rounds run on the newest base, and a merge that served no purpose does not move the branch.
import type { Ledger } from "../../../../src/ledger/format.ts";
import type { Chronicle } from "./chronicle.ts";
import { STOPPING } from "./meanings.ts";
import { failingFiles } from "./project.ts";
import { hasUnknownWorkflow } from "./push-rules.ts";
import type { Sitting } from "./work-log.ts";

const GREEN = ["passed", "no_change", "needs_approval"];

export function* mishandledBase(chronicle: Chronicle): Generator<string> {
  const { git, log, ledgers } = chronicle;
  for (const sitting of log.sittings) {
    const { task, round, kind, cause, run, start } = sitting;
    const name = `round ${round} of ${task}`;
    const needsBase = cause === "update" || (kind === "work" && ledgers.get(task)?.task.kind !== "pull");
    const tip = git.tipsOfMain.findLast(({ at }) => at < run.startedAt)?.commit ?? "";
    if (needsBase && tip && !git.objects.historyOf(start).has(tip)) yield `${name} began behind main`;
    if (cause === "update" && kind === "work" && !metConflict(chronicle, sitting))
      yield `${name} is an update with no conflict, and has an agent`;
    const isPushed = git.pushed.some((it) => it.run === run && it.commit === start && it.ref.startsWith("refs/heads/"));
    if (isPushed && hasUnusedMerge(chronicle, sitting)) yield `${name} moved the branch to a merge that it did not use`;
  }
}

function metConflict({ git, starts }: Chronicle, { task, round }: Sitting): boolean {
  return starts.some((it) => it.task === task && it.round === round && git.clones.get(it.run)?.hasMetConflict);
}

/** Whether the round began by merging main into the pull request's head, changed nothing, and ended neither green nor on failing checks. */
export function hasUnusedMerge({ git }: Chronicle, { start, end, pullHead }: Sitting): boolean {
  const { objects } = git;
  const [ours = "", theirs = ""] = objects.parentsOf(start);
  const isMerge = ours === pullHead && git.tipsOfMain.some(({ commit }) => commit === theirs);
  if (!isMerge || end?.commit !== start) return false;
  // A check that fails on this merge's own conflict markers says nothing.
  const hasFailed = failingFiles(objects, start).length > 0 && objects.merge(ours, theirs).conflicts.length === 0;
  return !hasFailed && !GREEN.includes(end.outcome);
}

/**
 * Work stays off the branch if the workflow rule refuses it and main conflicts. If it failed, people must be told
 * why. If it was green, a round follows to resolve the conflict, unless a stop holds that back.
 */
export function waitsForBase(chronicle: Chronicle, { head, rounds }: Ledger): boolean {
  const { git, github } = chronicle;
  if (!hasUnknownWorkflow(git, head) || git.objects.merge(head, git.main).conflicts.length === 0) return false;
  const { result, startedAt = "" } = rounds.at(-1) ?? {};
  if (result?.next) return chronicle.all(...STOPPING).some(({ at }) => at > Date.parse(startedAt));
  const isTold = github.comments.some(({ body }) => body.includes("takes the work only once that is merged in"));
  return isTold && !GREEN.includes(result?.outcome ?? "");
}
