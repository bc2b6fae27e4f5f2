import { loadLoop } from "../config/load-loop.ts";
import { rulesHash } from "../config/rules-hash.ts";
import { roundBudget } from "../engine/budget.ts";
import { freeBranchName } from "../git/history.ts";
import { filesAt } from "../git/project-files.ts";
import { hasRunEnded } from "../github/workflow.ts";
import { adoptPeoplesEdits } from "../guard/reference.ts";
import { beginRound, chargeReservation } from "../ledger/begin-round.ts";
import type { Ledger, Task } from "../ledger/format.ts";
import { baseOf } from "../ledger/queries.ts";
import { LedgerStore } from "../ledger/store.ts";
import { UsageError } from "../model/errors.ts";
import type { Loop } from "../model/loop.ts";
import { slugOf } from "../model/text.ts";
import { type Decision, textAsOf } from "../outer/reconcile.ts";
import { followBranch } from "./follow-branch.ts";
import type { Job } from "./job.ts";
import type { Survey } from "./survey.ts";

/** Time for a round to publish after its own limit. */
const LEASE_MARGIN_MS = 10 * 60_000;

export async function isLeased({ github, runId }: Job, { lease }: Ledger): Promise<boolean> {
  // The same id is a re-run of the run that held it.
  if (!lease || lease.run === runId || Date.parse(lease.deadline) < Date.now()) return false;
  return !(await hasRunEnded(github, lease.run));
}

/** The loop as the default branch's tip has it, never as the task's branch does. */
export async function loadRules(
  job: Job,
  survey: Survey,
  named: string | undefined,
): Promise<{ loop: Loop; rulesFrom: string }> {
  const rulesFrom = await job.remote.fetch(`refs/heads/${survey.defaultBranch}`);
  if (!rulesFrom) throw new UsageError(`the default branch ${survey.defaultBranch} has no commit; push one first`);
  const loop = named ?? survey.store?.ledger.rounds.at(-1)?.loop ?? job.settings.loop;
  return { rulesFrom, loop: await loadLoop(filesAt(job.repo, rulesFrom, ""), { ...job.settings, loop }) };
}

/** Takes the lease and records the round, with the requests that it answers, in one compare-and-swap. */
export async function takeRound(
  job: Job,
  survey: Survey,
  order: Extract<Decision, { kind: "round" }> & { askedAt?: string; reserve: boolean },
  { loop, rulesFrom }: { loop: Loop; rulesFrom: string },
): Promise<LedgerStore> {
  const store = survey.store ?? (await newTask(job, survey, rulesFrom));
  const { ledger } = store;
  if (order.askedAt) Object.assign(ledger.task, textAsOf(survey.origin, order.askedAt));
  if (survey.store) {
    await fetchWork(job, ledger);
    chargeReservation(ledger);
    // Until there is work to keep, a task starts from the newest code.
    if (ledger.head === ledger.task.start && !ledger.published.branchAt) ledger.head = ledger.task.start = rulesFrom;
    await followBranch(job, ledger);
    await adoptPeoplesEdits(job.repo, store);
  }
  ledger.task.settings = job.settings;
  const round = beginRound(ledger, {
    kind: "work",
    loop: loop.name,
    feedback: order.feedback,
    rulesFrom,
    rules: rulesHash(loop),
  });
  if (order.reserve) round.reservedUsd = roundBudget(ledger, loop.limits);
  ledger.handled.push(...order.requests);
  ledger.lease = {
    run: job.runId,
    deadline: new Date(Date.now() + loop.limits.roundMs + LEASE_MARGIN_MS).toISOString(),
  };
  ledger.published.problem = undefined;
  await store.save(`Round ${ledger.rounds.length} started`);
  store.branchFollows = !ledger.published.pull;
  return store;
}

async function newTask(job: Job, { id, origin, defaultBranch }: Survey, start: string): Promise<LedgerStore> {
  if (origin.pull) throw new UsageError("this pull request belongs to no task; put the label on an issue");
  const taken = [...(await job.remote.list("refs/heads/*")).keys()].map((ref) => ref.slice("refs/heads/".length));
  const branch = freeBranchName(`loop/${origin.number}-${slugOf(origin.title)}`, taken);
  const task: Task = {
    id,
    kind: "issue",
    number: origin.number,
    title: origin.title,
    text: "",
    branch,
    base: defaultBranch,
    start,
    directory: "",
    settings: {},
  };
  return LedgerStore.create(job.repo, task, job.remote);
}

/** The commits that a round reads. */
export async function fetchWork({ remote }: Job, ledger: Ledger): Promise<void> {
  await remote.fetchCommits([ledger.head]);
  await remote.fetchCommits([ledger.task.start, baseOf(ledger)]);
}
