import { markerOf } from "../confirm/against-base.ts";
import { isOldTest, mayBeFlakes, PASSES_IN_A_ROW } from "../evidence/flakes.ts";
import { changedTestFiles } from "../guard/changed-tests.ts";
import type { CheckResult } from "../ledger/format.ts";
import { loopChecks } from "../ledger/queries.ts";
import { countsAsPassed } from "../model/verdict.ts";
import { listOf } from "../text/format.ts";
import type { RoundContext } from "./context.ts";

/**
 * Whether the head's failures were bad luck, because the checks now pass several times in a row. If so, the workspace's
 * latest run is the last of those.
 */
export async function wereFlakes(context: RoundContext, failed: readonly CheckResult[]): Promise<boolean> {
  const { store, loop, workspace, classifier, emit } = context;
  const { checkout, checks } = workspace;
  const { census } = store.ledger;
  const suspects = census && mayBeFlakes(loopChecks(failed), census, loop);
  if (!census || !suspects) return false;
  const changed = await changedTestFiles(store.repo, checks.history.base, await checkout.tree(), classifier);
  for (const [check, tests] of suspects)
    if (!tests.every((test) => isOldTest(test, census.expected[check]?.names, changed))) return false;

  const only = [...suspects.keys()];
  await emit({
    kind: "notice",
    text: `${listOf(only)} may be flaky, and must now pass ${PASSES_IN_A_ROW} times in a row`,
  });
  const mark = markerOf({ ledger: store.ledger, loop, emit }, workspace);
  for (let run = 1; run <= PASSES_IN_A_ROW; run++) {
    // The last run is a whole one, so that it includes what the failure had blocked.
    const runs = await (run < PASSES_IN_A_ROW ? checks.checkAfresh({ only, mark }) : checks.check(mark));
    if (!only.every((name) => runs.some((it) => it.name === name && countsAsPassed(it) && !it.flaky))) return false;
  }
  return true;
}
