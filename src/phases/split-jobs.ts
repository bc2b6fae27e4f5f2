import { join } from "node:path";
import { loadLoop } from "../config/load-loop.ts";
import { roundBudget } from "../engine/budget.ts";
import { filesAt } from "../git/project-files.ts";
import { WorkTree } from "../git/work-tree.ts";
import { readCensus, writeCensus } from "../guard/census.ts";
import { chargeReservation, endRound } from "../ledger/begin-round.ts";
import type { Round } from "../ledger/format.ts";
import { currentRound, hasPassed, latestChecks } from "../ledger/queries.ts";
import { LedgerStore } from "../ledger/store.ts";
import { UsageError } from "../model/errors.ts";
import type { Loop } from "../model/loop.ts";
import type { Ending } from "../model/outcome.ts";
import { listOf } from "../model/text.ts";
import { adoptWork } from "./adopt-work.ts";
import { committerOf, plainCommitter } from "./committer.ts";
import { equip } from "./equip.ts";
import { fetchWork, followBranchAfterRound } from "./follow-branch.ts";
import type { Claim, Handover } from "./handover.ts";
import type { Job, WakeUp } from "./job.ts";
import { Publisher } from "./publisher.ts";
import { Surveyor } from "./survey.ts";
import { checkAgain } from "./verify.ts";
import { finishRound, type Runner } from "./wake-up.ts";
import { judgeFor, work } from "./work.ts";

// The phases after `prepare`, as jobs of their own. Each takes its orders from the ledger on GitHub, which only a job
// with a write token can change, and from the settings that `prepare` recorded there.

/** For `prepare`: reserves the round's budget, and leaves the round to the other jobs. */
export function inOtherJobs(handover: Handover): Runner {
  return async ({ loop }, kind) => ({
    handOver({ ledger }) {
      if (kind === "work") currentRound(ledger).reservedUsd = roundBudget(ledger, loop.limits);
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

/** Holds the model's key, and no token that can write. */
export async function workPhase(job: Job, handover: Handover): Promise<WakeUp> {
  const { store: published, loop } = await takeUp(job, handover);
  const store = await published.copyInto(job.repo);
  const { ledger } = store;
  const since = [published.commit, ledger.head];
  const cwd = join(job.repo.root, ledger.task.directory);
  try {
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
      loop,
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
    await handover.writeWork(job.repo, store, since);
  }
}

const needsVerifying = ({ round }: Claim) =>
  round.result?.outcome === "passed" || round.result?.outcome === "needs_approval";

/** Holds no secret. Its step succeeds whatever it finds, since the verdict is for `publish` to tell. */
export async function verifyPhase(job: Job, handover: Handover): Promise<WakeUp> {
  handover.writeVerdict(null);
  const { store: published, loop } = await takeUp(job, handover);
  const claim = await handover.readWork(job.repo);
  if (!claim || !needsVerifying(claim)) return { outcome: "idle", reason: "the work job claims no pass" };

  const store = await published.copyInto(job.repo);
  await adoptWork(
    { ...job, store, loop, judge: await judgeFor(job.repo, store.ledger, loop) },
    claim,
    plainCommitter(job),
  );
  const ending = await checkAgain({ ...job, store, loop });
  const tree = await job.repo.objects.treeId(store.ledger.head);
  handover.writeVerdict({ tree, round: currentRound(store.ledger), census: await readCensus(store) });
  return ending;
}

/** Holds the write token, and runs none of the repository's code. */
export async function publishPhase(job: Job, handover: Handover): Promise<WakeUp> {
  const { store, loop } = await takeUp(job, handover);
  const { ledger } = store;
  const round = currentRound(ledger);
  const claim = await handover.readWork(job.repo);
  let ending: Ending & { interrupted?: boolean };
  if (claim) {
    const undone = await adoptWork(
      { ...job, store, loop, judge: await judgeFor(job.repo, ledger, loop) },
      claim,
      committerOf(job, ledger.task.id),
    );
    round.reservedUsd = undefined;
    ending =
      undone.length > 0
        ? {
            outcome: "publish_error",
            reason: `the work job handed over changes that the guard forbids, which were undone: ${listOf(undone)}`,
          }
        : await believe(job, store, loop, claim, handover);
  } else {
    chargeReservation(ledger);
    ending = {
      outcome: "agent_error",
      reason: "the work job's hand-over is missing or damaged, so all that was reserved for it is charged; see its log",
    };
  }
  if (ending.outcome === "passed") ledger.conflicts = [];
  endRound(ledger, ending);
  // A head that people's commits have moved is verified by the next workflow run.
  const clash = await followBranchAfterRound(job, store);
  if (clash) endRound(ledger, clash);
  await store.save(`Round ${round.number}: ${ending.outcome}`);
  const surveyor = new Surveyor(job);
  return finishRound(job, store, surveyor, new Publisher(job, await surveyor.again(store, { withCi: false }), store));
}

/** A claim of failure is taken as it is. A pass comes only from `verify`, for the same tree and rules. */
async function believe(
  job: Job,
  store: LedgerStore,
  loop: Loop,
  claim: Claim,
  handover: Handover,
): Promise<Ending & { interrupted?: boolean }> {
  const { ledger } = store;
  const round = currentRound(ledger);
  const {
    outcome = "stopped",
    reason = "the work job ended early",
    interrupted,
  } = claim.round.result ?? { interrupted: true };
  if (!needsVerifying(claim)) {
    const wrong = outcome === "idle" || (outcome === "no_change" && ledger.head !== round.start);
    return wrong
      ? { outcome: "failed", reason: "the work job's claim does not fit its commits" }
      : { outcome, reason: job.secrets.mask(reason), interrupted };
  }

  const verdict = handover.readVerdict();
  const { result, baseline, rules } = verdict?.round ?? ({} as Partial<Round>);
  if (!result || verdict?.tree !== (await job.repo.objects.treeId(ledger.head)) || rules !== round.rules) {
    return { outcome: "check_error", reason: "the verify job gave no verdict on this commit; see its log" };
  }
  if (verdict.census) writeCensus(store, verdict.census);
  // The reviewer needs a model's key, so its verdict alone is the work job's word.
  const review = latestChecks(round).filter(({ name }) => name === "review");
  // The verdicts belong to the head, so to the last attempt, even if the claim gives that one no checks.
  round.baseline ??= baseline;
  Object.assign(round.attempts.at(-1) ?? round.baseline ?? {}, {
    checks: [...(baseline?.checks ?? []), ...review],
    confirmation: baseline?.confirmation,
  });
  if (result.outcome === "failed") return { outcome: "failed", reason: `in a fresh checkout, ${result.reason}` };
  if (result.outcome === "passed" && ledger.task.text !== "" && ledger.head === ledger.task.start) {
    return { outcome: "no_change", reason: "the checks were green already, and the agent changed nothing" };
  }
  const unreviewed =
    loop.review &&
    round.kind === "work" &&
    ledger.head !== ledger.task.start &&
    !hasPassed(ledger, ledger.head) &&
    review[0]?.verdict !== "passed";
  return unreviewed
    ? { outcome: "failed", reason: "the reviewer did not approve" }
    : { outcome: result.outcome, reason: result.reason };
}
