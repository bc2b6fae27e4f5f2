import { join } from "node:path";
import type { Committer } from "../../git/objects.ts";
import { KEPT } from "../../git/own-refs.ts";
import type { Change } from "../../ledger/changes.ts";
import { currentRound } from "../../ledger/queries.ts";
import { RemoteLedgerStore } from "../../ledger/remote-store.ts";
import { PushRefused } from "../../ledger/store.ts";
import { UsageError } from "../../model/errors.ts";
import type { Ending } from "../../model/outcome.ts";
import { tickPlanFile } from "../../round/plan-file.ts";
import { accept } from "../../round/rules/accept.ts";
import type { Submission } from "../../round/rules/submission.ts";
import { findTools } from "../find-tools.ts";
import { fetchWork } from "../github/branch/follow-branch.ts";
import { checkOutWithLfs } from "../github/check-out.ts";
import { committerOf } from "../github/committer.ts";
import type { Job, JobResult, Target } from "../github/job.ts";
import { LeasedTask } from "../github/leased-task.ts";
import { loopOfLastRound } from "../github/loop-of-round.ts";
import { TaskReader } from "../github/read-task.ts";
import { wakeUp } from "../github/wake-up.ts";
import type { Handover } from "../handover.ts";
import type { Host, Order, Worker } from "../host.ts";
import { plainWorker } from "../plain-worker.ts";
import { prepare } from "../prepare.ts";
import { publish } from "../publish.ts";
import { verify } from "../verify.ts";
import { runInWorkspace } from "../work.ts";
import { collectWork } from "./collect-work.ts";
import { chargeForJobs, reserveRound, settleRound, shareOfDay, withFullDayExplained } from "./day-share.ts";
import { handOverRound, planJobs, shareOf } from "./shares.ts";

// The steps of `runTask` as four jobs, so that the one which runs the agent holds no token that can write.

/** Holds a write token. It records the round, reserves its budget, and claims an item for each work job. */
export function prepareJob(job: Job, target: Target, handover: Handover): Promise<JobResult> {
  let giveBack: (() => Promise<void>) | undefined;
  async function prepareForWorkJobs({ store, loop }: Order, imageFolder?: string): Promise<void> {
    // The publish job takes only attempts from a work job, so the commit that ticks the plan is made here.
    await tickPlanFile(store, loop, committerOf(job, store.ledger.task.id));
    if (currentRound(store.ledger).kind === "work") {
      const jobs = planJobs(store.ledger, loop);
      store.record(handOverRound(jobs, await reserveRound(job, store.ledger, loop, jobs.wantedUsd)));
      giveBack = () => settleRound(job, store.ledger, loop, { spentUsd: 0 });
    }
    handover.writeOrder({ task: store.ledger.task.id }, imageFolder);
  }
  async function run(host: Host<JobResult>): Promise<JobResult> {
    try {
      await prepare(host);
      return host.result();
    } finally {
      // No work job will run, so nothing is spent.
      if (!host.result().handedOver) await giveBack?.();
    }
  }
  return wakeUp(job, target, run, prepareForWorkJobs);
}

/** Holds the model's key, and no token that can write. `item` is its entry in the matrix, or 0. */
export async function workJob(job: Job, handover: Handover, item: number): Promise<JobResult> {
  const order = await readOrder(job, handover);
  const store = await order.store.copyInto(job.repo);
  const { task, head } = store.ledger;
  const onGitHub: [string, string] = [store.lastCommit ?? head, head];
  try {
    const share = shareOf(store.ledger, order.loop, item);
    const machine = { env: job.env, cwd: join(job.repo.root, task.directory), installInto: job.tempDir };
    const tools = await findTools(order.loop, currentRound(store.ledger).kind, { ...machine, holdsWriteToken: false });
    const day = shareOfDay(currentRound(store.ledger));
    const worker = { ...workerOf(job), imageFolder: handover.imageFolder, dayAccount: () => day };
    const ending = await runInWorkspace({ store, tools, ...share }, worker);
    store.record({ type: "round-ended", conclusion: ending });
    await job.observe({ kind: "round-ended" }, store.ledger);
    return { ...ending, ledger: store.ledger, ranRound: true };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    // Report this in the hand-over. Otherwise the whole reservation would be charged for a round that never began.
    const ending: Ending = { outcome: "agent_error", reason: error.message };
    store.record({ type: "round-ended", conclusion: ending });
    return ending;
  } finally {
    await store.commit("Work handed over");
    await handover.writeWork(store, onGitHub, item);
  }
}

/** Holds no secret. It runs the checks again on the work jobs' result, in a fresh checkout. */
export async function verifyJob(job: Job, handover: Handover): Promise<JobResult> {
  handover.writeVerification(undefined);
  const { store, loop } = await readOrder(job, handover);
  const order = { store: await store.copyInto(job.repo), loop };
  const worker = workerOf(job);
  const verification = await verify(order, await collectWork(order, handover, worker.commit), worker);
  handover.writeVerification(verification);
  const result = verification && currentRound(order.store.ledger).result;
  return result ?? { outcome: "idle", reason: "no work job claims a pass" };
}

/** Holds a write token, and runs none of the repository's code. */
export async function publishJob(given: Job, handover: Handover): Promise<JobResult> {
  const order = await readOrder(given, handover);
  const { store, loop } = order;
  // These two inputs count whether the prepare job or this one has them.
  const { bots = [], signCommits = false } = store.ledger.hosted ?? {};
  const job = { ...given, bots: [...bots, ...given.bots], signCommits: signCommits || given.signCommits };
  const committer = committerOf(job, store.ledger.task.id);
  // Set while the latest attempt has no commit, because its Git LFS content could not be uploaded.
  let refusal: string | undefined;
  const commit: Committer = (draft) => {
    refusal = undefined;
    return committer(draft).catch((error) => {
      if (error instanceof PushRefused) refusal = error.message;
      throw error;
    });
  };
  const ordered = store.ledger;
  const submission = await collectWork(order, handover, commit);
  await settleRound(job, ordered, loop, chargeForJobs(ordered, store.ledger, loop.limits));
  await keepUnmergedWork(job, store, submission);
  const changes: Change[] = refusal
    ? [{ type: "round-ended", conclusion: { outcome: "publish_error", reason: refusal } }]
    : accept(store.ledger, loop, submission, handover.readVerification());
  return publish(order, await withFullDayExplained(job, loop, changes), {
    checkpoint: (_, message) => store.commitAndPush(message),
    observe: () => {},
    async finishRound() {
      const reader = new TaskReader(job);
      const task = new LeasedTask(job, reader, store, await reader.again(store, { withCi: false }));
      // If that moves the head, the next workflow run verifies the new head.
      await task.followBranchAfterRound();
      return task.publishAndRelease();
    },
  });
}

function workerOf(job: Job): Worker {
  return { ...plainWorker(job.repo, job), checkOut: (store) => checkOutWithLfs(job, store) };
}

/** The order is the ledger on GitHub, which only a job with a write token can change. The hand-over only names the task. */
async function readOrder({ repo, secrets, remote, runId }: Job, handover: Handover) {
  const store = await RemoteLedgerStore.fetch(repo, secrets, remote, handover.readOrder().task);
  if (store?.ledger.lease?.run !== runId) {
    throw new UsageError(
      "this workflow run does not hold the task any more; run all of its jobs again, or comment /loop",
    );
  }
  await fetchWork(store);
  return { store, loop: await loopOfLastRound(store) };
}

async function keepUnmergedWork({ warn }: Job, store: RemoteLedgerStore, { candidates }: Submission): Promise<void> {
  for (const candidate of candidates) {
    const ref = candidate.state === "not-merged" && candidate.keptAt;
    const refusal = ref && (await store.keep(ref.slice(KEPT.length)));
    if (refusal) warn(`the work that was not merged could not be kept: ${refusal.text}`);
  }
}
