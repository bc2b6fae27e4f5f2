// The outer loop through 1,000 seeded histories of one issue and its pull request.
//
// Real: `wakeUp` and all that it calls, which is the Surveyor, `reconcile`, the lease, `loadRules`, `orderRound`,
// the LedgerStore with its format, `followBranch`, the Publisher, the reports, and src/github down to Octokit's two
// methods. No module is mocked.
//
// Modelled, in memory:
// - GitHub's API: times in whole seconds, one open pull request to a branch, answers that go stale on their way.
// - git (Repository and Remote): atomic pushes, compare-and-swap, fast-forwards. All clones share their objects.
// - Actions: one concurrency group for the issue and one for the pull request. Events and dispatches are dropped,
//   doubled, delayed and so reordered. Up to four runs a history are cancelled or killed, before or after any call.
// - Time: `Date` is faked, and the seed gives each call its delay, which is how runs interleave.
// - The round: a Runner that records scripted attempts. No agent, check or guard runs.
//
// Not here: the app, split jobs, CI failures, people's pushes, approvals, budgets, edits, paging, failed requests,
// and an API that lags behind a write.
//
// To read one history call by call: SEED=17 TEST_LONG=1 npx vitest run test/task/github/simulation
import { expect, test } from "vitest";
import type { Mishap } from "./actions-model.ts";
import { playHistory } from "./history.ts";

const { SEED } = process.env;
const SEEDS = SEED ? [Number(SEED)] : Array.from({ length: 1000 }, (_, at) => at + 1);
const MISHAPS: Mishap[] = ["dropped", "doubled", "delayed", "superseded", "overlapped", "cancelled", "killed"];

test("every writer's request is handled once and no reader's, with one pull request and one status comment", async () => {
  const failed: string[] = [];
  const met: Mishap[] = [];
  for (const seed of SEEDS) {
    const { faults, seen, story } = await playHistory(seed);
    if (SEED) console.log(story.join("\n"));
    failed.push(...faults.map((fault) => `seed ${seed}: ${fault}`));
    met.push(...new Set(seen));
  }
  expect(failed).toEqual([]);
  // Histories in which nothing goes wrong would prove nothing.
  const rare = MISHAPS.filter((mishap) => met.filter((other) => other === mishap).length < SEEDS.length / 4);
  if (!SEED) expect(rare).toEqual([]);
}, 600_000);
