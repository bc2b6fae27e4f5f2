import { runOnBase } from "../confirm/against-base.ts";
import { hasRunOf } from "../evidence/test-names.ts";
import { censusOnNewBase, testsIn, testsMissingFrom } from "../guard/census.ts";
import { changedTestFiles } from "../guard/changed-tests.ts";
import type { TaskCensus } from "../ledger/format.ts";
import { baseOf } from "../ledger/queries.ts";
import { ranToTheEnd } from "../model/test-results.ts";
import type { RoundContext } from "./context.ts";

/**
 * The census, with the tests that the base has added or removed since it was taken. That costs a run on the base, so it
 * is done only if the head's last run and the census seem to disagree.
 */
export async function censusAfterMerge(context: RoundContext, census: TaskCensus): Promise<TaskCensus> {
  const { store, loop, workspace, emit } = context;
  const { ledger } = store;
  const { history, latest } = workspace.checks;
  const [base, countedOn] = [baseOf(ledger), census.base ?? ledger.task.start];
  if (base === countedOn || !latest) return census;
  const seemsToLackTests = testsMissingFrom(census, latest.runs, false, []).length > 0;
  if (!seemsToLackTests && (await runsNewTestsOfBase(context, countedOn))) return census;

  const checks = loop.checks.map(({ name }) => name);
  const names = Object.keys({ ...census.expected, ...testsIn(latest.runs) }).filter((name) => checks.includes(name));
  const notRun = names.filter((name) => history.runsOnBase(name).length === 0);
  if (notRun.length > 0) await runOnBase({ ledger, loop, emit }, workspace, notRun);
  // A base that is broken runs too few tests, and must not excuse the rest.
  const whole = names
    .flatMap((name) => history.runsOnBase(name).slice(-1))
    .filter(({ verdict, results }) => verdict === "passed" || ranToTheEnd(results?.suites ?? []));
  const updated = censusOnNewBase(census, base, whole);
  store.record({ type: "census-changed", census: updated });
  return updated;
}

/** Whether the head's last run names each test that the base has written or edited since the commit `earlier`. */
async function runsNewTestsOfBase({ store: { repo }, workspace, classifier }: RoundContext, earlier: string) {
  const { history, latest } = workspace.checks;
  if (!(await repo.objects.commitId(earlier))) return false;
  const ran = Object.values(testsIn(latest?.runs ?? [])).flatMap(({ names = [] }) => names);
  const files = await changedTestFiles(repo, earlier, history.base, classifier);
  return files.every(({ tests }) => tests?.every(({ name, isChanged }) => !isChanged || hasRunOf(ran, name)));
}
