// Rounds run on the newest base, and a merge that served no purpose does not move the branch.
import type { Chronicle } from "./chronicle.ts";
import { failingFiles, hasConflictMarkers } from "./project.ts";
import type { Sitting } from "./work-log.ts";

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

function metConflict({ git, log }: Chronicle, { task, round }: Sitting): boolean {
  return log.sittings.some((it) => it.task === task && it.round === round && git.clones.get(it.run)?.hasMetConflict);
}

/** Whether the round began with a merge of main, changed nothing, and ended neither green nor on failing checks. */
export function hasUnusedMerge({ git }: Chronicle, { start, end, hadPull }: Sitting): boolean {
  const { objects } = git;
  const isMerge = git.tipsOfMain.some(({ commit }) => commit === objects.parentsOf(start)[1]);
  if (!hadPull || !isMerge || end?.commit !== start) return false;
  const hasFailed = failingFiles(objects, start).length > 0 && !hasConflictMarkers(objects, start);
  return !hasFailed && !["passed", "no_change", "needs_approval"].includes(end.outcome);
}
