// The outer loop through 1,000 seeded histories of one issue, its tasks and their pull requests.
//
// A history has two or three days. On each, two writers, a reader and a listed review bot act, and the day ends with a
// wake-up that nothing disturbs. They give commands, review, approve, dismiss, thank, answer, remark, push to the branch,
// close the issue, close or merge the pull request, and ask for the next task. Meanwhile commits land on main,
// and GitHub refuses pushes. Then broken-promises.ts holds all that against GitHub, the ledgers and the work log, in
// which the scripted runner has written what really ran on each commit.
//
// In one history of ten, the task is on a writer's own pull request. Only the promises about the gate, the work, the
// base and the ledger are judged there.
//
// Real: `wakeUp` and all that it calls, which is the TaskReader, `reconcile`, the lease, `loadLoop`, `prepare`,
// `publish`, the LedgerStore with its format, following the branch and the base, the record of unapproved edits,
// `readRefusal` and all that follows from a refusal, the gates, the Publisher, the reports, and src/github down to
// Octokit's two methods. No module is mocked.
//
// Modelled, in memory:
// - GitHub's API: times in whole seconds, one open pull request to a branch, answers that go stale on their way.
// - git (Repository and Remote): trees with content, merges of whole files, bundles, atomic pushes, compare-and-swap,
//   fast-forwards. A clone has only the commits that it has fetched or made.
// - GitHub's refusals: the workflow rule, push protection, and a ruleset that locks the branches for a while.
// - Actions: one concurrency group for the issue and one for each pull request. Events and dispatches are dropped,
//   doubled, delayed and so reordered. Up to four runs a day are cancelled or killed, before or after any call.
// - Time: `Date` is faked, and the seed gives each call its delay, which is how runs interleave.
// - The round: a scripted agent mends, breaks, edits a test, asks, crashes or changes nothing. The one check's verdict
//   follows from the files. A secret may get into the work, a log or an excerpt.
// - The release: this version runs the first day, and release.ts then removes what the release never wrote.
//
// Not here: the app, split jobs, a workflow's `if`, CI failures, force-pushes, deleted branches, renamed files, flaky
// checks, signed commits, the passing push timeout, merge queues, `/loop continue`, human gates, stages, budgets, edits,
// resolved threads, reopened pull requests, images, paging, failed requests, and an API that lags behind a write.
//
// To read one history call by call: SEED=17 TEST_LONG=1 npx vitest run test/task/github/simulation
// To play others, and print how many had each happening: SEED=1001-11000
import { expect, test } from "vitest";
import type { Happening } from "./happenings.ts";
import { playHistory } from "./history.ts";

const { SEED } = process.env;
const [FIRST = 1, LAST = FIRST] = (SEED ?? "1-1000").split("-").map(Number);
const HISTORIES = LAST - FIRST + 1;

/** The least percentage of the histories that must have each. Histories in which nothing happens would prove nothing. */
const LEAST_SHARES: Record<Exclude<Happening, "unclear">, number> = {
  dropped: 25,
  doubled: 25,
  delayed: 25,
  superseded: 25,
  overlapped: 25,
  cancelled: 25,
  killed: 25,

  label: 25,
  start: 25,
  feedback: 25,
  review: 25,
  objection: 5,
  "bot-review": 10,
  help: 25,
  status: 25,
  stop: 18,
  comment: 25,
  aside: 20,
  thanks: 10,
  acknowledgement: 25,
  approval: 25,
  dismissal: 20,
  close: 25,
  merge: 10,
  "close-issue": 4,
  "reopen-issue": 4,
  "drop-issue": 8,
  update: 25,
  push: 20,

  "harmless commit": 25,
  "breaking commit": 25,
  "mending commit": 15,
  "rival commit": 25,
  "workflow commit": 25,
  "main moved during a round": 25,
  "main moved during publishing": 12,

  "workflow rule": 12,
  "push protection": 20,
  ruleset: 12,
  "secret in a log": 8,
  "secret in an excerpt": 5,
  "secret in the work": 7,

  question: 25,
  hold: 25,
  "no change": 12,
  "valid approval": 20,
  "approval before the hold is shown": 4,
  "approval of an old commit during a hold": 5,
  "valid approval dismissed": 4,
  "reader's approval during a hold": 5,
  "closing during a round": 4,
  "push during a round": 3,
  "own pull request": 8,
  "task of the release": 25,
  "answer before the upgrade": 3,
  "approval before the upgrade": 5,
  "restart before the upgrade": 5,

  "approval accepted": 15,
  "question answered": 15,
  "remark delivered": 25,
  restart: 20,
  "second restart": 3,

  "main merged": 25,
  "conflict given to the agent": 10,
  "unused merge": 5,
  "update verified": 8,
  "update with an agent": 2,
  "work in a bundle": 10,
  "refused work merged and verified": 6,
  "work kept aside": 10,
  "green again after a failure or a stop": 7,
  "request on the closed issue": 4,
  "round after the issue was closed": 6,
};
/** In these histories, the product may take some answer, approval or restart either way. */
const MOST_UNCLEAR_SHARE = 4;

test("every request is handled once, every gate is true, and no paid attempt is lost", async () => {
  const failed: string[] = [];
  const counts: Record<string, number> = {};
  for (let seed = FIRST; seed <= LAST; seed++) {
    const { faults, seen, story } = await playHistory(seed);
    if (HISTORIES === 1) console.log(story.join("\n"));
    failed.push(...faults.map((fault) => `seed ${seed}: ${fault}`));
    for (const happening of seen) counts[happening] = (counts[happening] ?? 0) + 1;
  }
  if (SEED && HISTORIES > 1) console.log(counts);
  expect(failed).toEqual([]);
  if (SEED) return;
  const shareOf = (happening: string) => (100 * (counts[happening] ?? 0)) / HISTORIES;
  expect(Object.entries(LEAST_SHARES).filter(([happening, least]) => shareOf(happening) < least)).toEqual([]);
  expect(shareOf("unclear")).toBeLessThan(MOST_UNCLEAR_SHARE);
}, 600_000);
