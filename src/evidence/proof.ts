import { countsAsPassed } from "../model/verdict.ts";
import { mended } from "./mended.ts";
import { byNewTests } from "./proof-by-new-tests.ts";
import type { Proof, Trial } from "./trial.ts";

/** Looks for a test that passes on the head and fails without the change. The cheapest kind of proof comes first. */
export async function findProof(given: Trial): Promise<Proof | undefined> {
  const trial = { ...given, head: given.head.filter((run) => run.required && run.results && countsAsPassed(run)) };
  const proof = mended(trial, 2) ?? (await byNewTests(trial)) ?? mended(trial, 2);
  return proof ?? (await byRunningTheBase(trial));
}

/** One failure may have been bad luck. So the checks that failed once run on the base, until they have failed twice. */
async function byRunningTheBase(trial: Trial): Promise<Proof | undefined> {
  const { base, earlier } = trial;
  for (let runs = 0; runs < 2; runs++) {
    // Until the base has had a run of its own, what failed at the task's start stands in for it.
    const unseen = trial.head.filter(({ name }) => trial.history.of(name, [base]).length === 0);
    const hopeful = [
      ...trial.head.filter((run) => mended({ ...trial, head: [run] }, 1)),
      ...unseen.filter((run) => mended({ ...trial, head: [run] }, 1, [...earlier])),
    ].map(({ name }) => name);
    if (hopeful.length === 0) return undefined;
    await trial.run(base, hopeful);
    const proof = mended(trial, 2);
    if (proof) return proof;
  }
  return undefined;
}
