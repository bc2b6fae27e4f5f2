import { failingNewTests } from "../evidence/reproduction.ts";
import { changedTestFiles } from "../guard/changed-tests.ts";
import { currentRound } from "../ledger/queries.ts";
import { listOf } from "../text/format.ts";
import type { RoundContext } from "./context.ts";

const MOST_TESTS = 50;

/** After the checks of an attempt that was to write failing tests: records those that do fail. */
export async function noteFailingTests({ store, workspace, classifier, emit }: RoundContext): Promise<void> {
  const { census = { red: [], expected: {} } } = store.ledger;
  const { checkout, checks } = workspace;
  const { writesTests, firstTests } = currentRound(store.ledger).attempts.at(-1) ?? {};
  const tree = await checkout.tree();
  if (!writesTests || firstTests) return;
  const runs = checks.latest?.tree === tree ? checks.latest.runs : [];
  const changed = await changedTestFiles(store.repo, checks.history.base, tree, classifier);
  const tests = failingNewTests(runs, changed, census).slice(0, MOST_TESTS);
  if (tests.length > 0) store.record({ type: "failing-tests-written", tests });
  const text = tests.length > 0 ? `reproduced by ${listOf(tests, 3)}` : "no new test fails yet";
  await emit({ kind: "notice", text });
}
