import { holdsOnKnownFailures } from "../evidence/excuses.ts";
import { markerOf, runOnBase } from "./against-base.ts";
import type { Confirmer } from "./confirmer.ts";

/** Do the excused tests fail on the merge base every time? One that was only unlucky there may be broken now. */
export const failsOnBaseAgain: Confirmer = async (head, workspace, { runs }) => {
  const seenOnce = runs.filter(({ name, excused }) => excused && workspace.checks.history.runsOnBase(name).length < 2);
  if (seenOnce.length === 0) return {};
  await runOnBase(
    head,
    workspace,
    seenOnce.map(({ name }) => name),
  );
  return { runs: runs.map(markerOf(head, workspace)) };
};

/** May the known failures be excused without a person? */
export const knownFailures: Confirmer = async (head, _workspace, { runs, proof }) => {
  return { holds: holdsOnKnownFailures(head, runs, !!proof) };
};
