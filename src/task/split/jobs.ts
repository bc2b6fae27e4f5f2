import { join } from "node:path";
import { loadLoop } from "../../config/load-loop.ts";
import { filesAt } from "../../git/project-files.ts";
import { WorkTree } from "../../git/work-tree.ts";
import { readCensus } from "../../guard/census.ts";
import { endRound } from "../../ledger/begin-round.ts";
import { chargeReservation } from "../../ledger/charge.ts";
import type { Ledger } from "../../ledger/format.ts";
import { currentRound } from "../../ledger/queries.ts";
import { LedgerStore } from "../../ledger/store.ts";
import { UsageError } from "../../model/errors.ts";
import type { Loop } from "../../model/loop.ts";
import type { Ending } from "../../model/outcome.ts";
import { releaseClaims } from "../../plan/items.ts";
import { type Conclusion, conclude } from "../../round/rules/conclude.ts";
import { isEarlierSkill } from "../../round/rules/step.ts";
import { equip } from "../find-tools.ts";
import { committerOf, plainCommitter } from "../github/committer.ts";
import { fetchWork, followBranchAfterRound } from "../github/follow-branch.ts";
import type { Job, WakeUp } from "../github/job.ts";
import { Publisher } from "../github/publisher.ts";
import { Surveyor } from "../github/read-task.ts";
import { finishRound, type Runner } from "../github/wake-up.ts";
import type { Handover } from "../handover.ts";
import { checkAgain } from "../verify.ts";
import { classifierFor, work } from "../work.ts";
import { adoptWork } from "./adopt-work.ts";
import { claimShares, shareOf } from "./claim-shares.ts";
import { mergeShares } from "./merge-shares.ts";
import { settleShares } from "./settle-shares.ts";
import { believe, forbidden, needsVerifying } from "./take-verdict.ts";

// The phases after `prepare`, as jobs of their own. Each takes its orders from the ledger on GitHub, which only a job
// with a write token can change, and from the settings that `prepare` recorded there.

/** For `prepare`: claims the ready items, reserves the round's budget, and leaves the round to the other jobs. */
export function inOtherJobs(handover: Handover): Runner {
  return async ({ loop }) => ({
    handOver({ ledger }) {
      claimShares(ledger, loop);
      handover.writeOrder({ task: ledger.task.id });
    },
  });
}

async function takeUp(job: Job, handover: Handover): Promise<{ store: LedgerStore; loop: Loop }> {
  const store = await LedgerStore.open(job.repo, handover.readOrder().task, job.remote);
  if (store?.ledger.lease?.run !== job.runId) {
    throw new UsageError(
      "this workflow run does not hold the task any more; run all of its jobs again, or comment /loop",
    );
  }
  const { task } = store.ledger;
  const round = currentRound(store.ledger);
  await job.remote.fetchCommits([round.rulesFrom]);
  await fetchWork(job, store.ledger);
  return {
    store,
    loop: await loadLoop(filesAt(job.repo, round.rulesFrom, task.directory), { ...task.settings, loop: round.loop }),
  };
}

/** Holds the model's key, and no token that can write. `item` is its entry in the matrix, 0 for none. */
export async function workPhase(job: Job, handover: Handover, item: number): Promise<WakeUp> {
  const { store: published, loop } = await takeUp(job, handover);
  const store = await published.copyInto(job.repo);
  const { ledger } = store;
  const since = [published.commit, ledger.head];
  const cwd = join(job.repo.root, ledger.task.directory);
  try {
    const share = shareOf(ledger, loop, item);
    const equipment = await equip(loop, currentRound(ledger).kind, {
      env: job.env,
      cwd,
      holdsWriteToken: false,
      installInto: job.tempDir,
    });
    const workTree = new WorkTree(job.repo);
    await workTree.checkOut(ledger.task.branch, ledger.head);
    const ending = await work({
      ...job,
      ...equipment,
      ...share,
      leavesConclusion: true,
      store,
      workTree,
      commit: plainCommitter(job),
      emit: job.listenTo(ledger),
    });
    return { ...ending, ledger, worked: true };
  } catch (error) {
    if (!(error instanceof UsageError)) {
      // The hand-over needs a saved ledger, and keeps the attempts that were paid for.
      await store.save("Ended early");
      throw error;
    }
    // Said through the hand-over, or the whole reservation would be charged for a round that never began.
    const ending: Ending = { outcome: "agent_error", reason: job.secrets.mask(error.message) };
    endRound(ledger, ending);
    await store.save("Could not start");
    return ending;
  } finally {
    await handover.writeWork(job.repo, store, since, item);
  }
}

/** Holds no secret. Its step succeeds whatever it finds, since the verdict is for `publish` to tell. */
export async function verifyPhase(job: Job, handover: Handover): Promise<WakeUp> {
  handover.writeVerdict(null);
  const { store: published, loop } = await takeUp(job, handover);
  const store = await published.copyInto(job.repo);
  const round = currentRound(store.ledger);
  const guard = { ...job, store, loop, judge: await classifierFor(job.repo, store.ledger, loop) };
  let items: number[] | undefined;
  if (round.items) {
    const { shares } = await mergeShares(guard, handover, plainCommitter(job));
    items = shares.filter(({ merged }) => merged).map(({ item }) => item);
    if (items.length === 0 || isEarlierSkill(round, loop)) return { outcome: "idle", reason: "no job closed its item" };
  } else {
    const { claim } = await handover.readWork(job.repo, 0);
    if (!claim || !needsVerifying(claim, round, loop))
      return { outcome: "idle", reason: "the work job claims no pass" };
    await adoptWork(guard, claim, plainCommitter(job));
  }
  const ending = await checkAgain({ ...job, store, loop }, { skill: round.skill, items });
  const tree = await job.repo.objects.treeId(store.ledger.head);
  handover.writeVerdict({ tree, round: currentRound(store.ledger), census: await readCensus(store) });
  return ending;
}

/** Holds the write token, and runs none of the repository's code. Gates and hand-overs are decided here alone. */
export async function publishPhase(job: Job, handover: Handover): Promise<WakeUp> {
  const { store, loop } = await takeUp(job, handover);
  const { ledger } = store;
  const ending = await takeWork(job, store, loop, handover);
  if (ending.outcome === "passed") ledger.conflicts = [];
  if (ledger.plan) releaseClaims(ledger.plan);
  const conclusion = conclusionOf(ledger, loop, ending);
  endRound(ledger, conclusion);
  // A head that people's commits have moved is verified by the next workflow run.
  const clash = await followBranchAfterRound(job, store);
  if (clash) endRound(ledger, clash);
  await store.save(`Round ${currentRound(ledger).number}: ${conclusion.outcome}`);
  const surveyor = new Surveyor(job);
  return finishRound(job, store, surveyor, new Publisher(job, await surveyor.again(store, { withCi: false }), store));
}

async function takeWork(job: Job, store: LedgerStore, loop: Loop, handover: Handover): Promise<Ending> {
  const { ledger } = store;
  const round = currentRound(ledger);
  const guard = { ...job, store, loop, judge: await classifierFor(job.repo, ledger, loop) };
  const commit = committerOf(job, ledger.task.id);
  const { claim, problem } = await handover.readWork(job.repo, 0);
  if (round.items) {
    // A workflow with no matrix has one work job, which refused to start and so spent nothing.
    const refusal = claim?.round.result;
    if (refusal?.outcome !== "agent_error" || round.items.some((item) => handover.hasWork(item))) {
      return settleShares(job, store, loop, handover, await mergeShares(guard, handover, commit));
    }
    round.reservedUsd = undefined;
    return { outcome: "agent_error", reason: job.secrets.mask(refusal.reason) };
  }
  if (!claim) {
    chargeReservation(ledger);
    return {
      outcome: "agent_error",
      reason: `the work job's hand-over ${problem}, so all that was reserved for it is charged; see its log`,
    };
  }
  const undone = await adoptWork(guard, claim, commit);
  round.reservedUsd = undefined;
  return undone.length > 0 ? forbidden(undone) : believe(job, store, loop, claim, handover);
}

function conclusionOf(ledger: Ledger, loop: Loop, ending: Ending): Conclusion {
  const { items, attempts, skill } = currentRound(ledger);
  if (!items || ending.outcome !== "in_progress" || attempts.some(({ work }) => work)) {
    return conclude(ledger, loop, ending);
  }
  // The jobs found the tree red. No agent ran, so there is nothing to approve, and the skill is still to be done.
  const conclusion = conclude(ledger, { ...loop, humanGate: false }, ending);
  return { ...conclusion, next: conclusion.next && { ...conclusion.next, skill } };
}
