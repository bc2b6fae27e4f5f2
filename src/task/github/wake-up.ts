import { setGate } from "../../github/checks.ts";
import { missingPermissions } from "../../github/permissions.ts";
import { cancelRun, dispatch } from "../../github/workflow.ts";
import { endRound } from "../../ledger/begin-round.ts";
import { currentRound, unfinishedRound } from "../../ledger/queries.ts";
import { LeaseLost, type LedgerStore, PushRefused } from "../../ledger/store.ts";
import { messageOf, UsageError } from "../../model/errors.ts";
import type { Ending } from "../../model/outcome.ts";
import { lacksGate, NO_TASK_GATE } from "../../report/gate.ts";
import { approve } from "../../round/approve.ts";
import { answerRefusal, answerRequests } from "./answers.ts";
import { fetchWork, followBranch } from "./follow-branch.ts";
import type { Job, Target, WakeUp } from "./job.ts";
import { dropLease, otherHolder, takeLease } from "./lease.ts";
import { loadRules, orderRound, type Rules } from "./prepare.ts";
import { Publisher } from "./publisher.ts";
import { type Survey, Surveyor } from "./read-task.ts";
import { type Decision, type Order, reconcile } from "./requests/reconcile.ts";
import { answeredRequests } from "./requests/requests.ts";
import { sayWhereWorkIs } from "./unpushed-work.ts";

/** Gets ready for a round, or throws before anything is spent. */
export type Runner = (
  rules: Rules,
  kind: Order["kind"],
) => Promise<{
  /** Called before the order is saved, by a runner that leaves the round to other jobs. */
  handOver?(store: LedgerStore): void;
  run?(store: LedgerStore, publisher: Publisher, surveyor: Surveyor): Promise<void>;
}>;

/** Looks at a task, and does whatever is left to do. The event decides nothing, so it may be lost, doubled or late. */
export async function wakeUp(job: Job, target: Target, runner: Runner): Promise<WakeUp> {
  const surveyor = new Surveyor(job);
  const survey = await surveyor.find(target);
  try {
    return await catchUp(job, target, surveyor, survey, runner);
  } catch (error) {
    // First, since dropping the lease puts the local refs back to what GitHub has.
    await sayWhereWorkIs(job, error);
    if (!(error instanceof LeaseLost)) await dropLease(job, survey.id).catch(() => {});
    throw error;
  }
}

async function catchUp(job: Job, target: Target, surveyor: Surveyor, survey: Survey, runner: Runner): Promise<WakeUp> {
  const { store, ledger } = survey;
  await distrustStaleHead(job, survey);
  const decision = reconcile(survey);
  const holder = ledger && (await otherHolder(job, ledger));
  if (holder) {
    // A run that is only publishing is left to finish.
    if (decision.stop && unfinishedRound(ledger)) await cancelRun(job.github, holder);
    return { outcome: "idle", reason: "another run has this task", ledger };
  }

  const publisher = store && new Publisher(job, survey, store);
  const settled =
    store && publisher
      ? await settle(job, surveyor, store, publisher, decision)
      : await answerRequests(job, survey, decision.answers);
  const { order } = decision;
  if (order) return runOrder(job, target, { survey, surveyor, publisher }, { ...decision, order }, runner);

  const pull = survey.pull?.open ? survey.pull.pull : undefined;
  if (!store && pull && lacksGate(pull.head, pull.ci)) await setGate(job.github, pull.head, NO_TASK_GATE);
  if (store && settled) return release(job, store, surveyor, settled);
  return { outcome: "idle", reason: decision.stop ?? "no writer has asked for anything new", ledger };
}

/** GitHub's API can lag behind a push, our own included, and git does not. */
async function distrustStaleHead({ remote }: Job, { pull, ledger }: Survey): Promise<void> {
  if (!pull?.pull || !pull.open || !ledger || pull.pull.head === ledger.published.branchAt) return;
  const ref = `refs/heads/${ledger.task.branch}`;
  pull.pull.head = (await remote.list(ref)).get(ref) ?? pull.pull.head;
}

/** All that needs no round: what GitHub lacks, replies, a stop, an approval. Undefined if there was none, or no lease. */
async function settle(
  job: Job,
  surveyor: Surveyor,
  store: LedgerStore,
  publisher: Publisher,
  decision: Decision,
): Promise<WakeUp | undefined> {
  const { ledger } = store;
  const abandoned = !!unfinishedRound(ledger) && !decision.order;
  const pushed = decision.order?.kind === "verify";
  const behind = publisher.isBehind && !unfinishedRound(ledger);
  if (!abandoned && !behind && !ledger.lease && !decision.approvedBy && decision.answers.length === 0) return undefined;
  // Wake-ups for the issue and for its pull request are in different concurrency groups, and must not both write.
  takeLease(job, ledger);
  await fetchWork(job, ledger);
  if (abandoned)
    endRound(ledger, { outcome: "stopped", reason: decision.stop ?? "the round lost its runner too often" });
  if (decision.approvedBy) {
    await approve(store, decision.approvedBy);
    ledger.task.budgetUsd = decision.budgetUsd ?? ledger.task.budgetUsd;
    if (!decision.order) ledger.handled.push(...decision.handled);
  }
  await store.save("Woken");
  // Another run may have written to GitHub between our reading it and our winning the lease.
  const fresh = await surveyor.again(store, { withCi: false });
  publisher.catchUpWith(fresh);
  const answered = answeredRequests(fresh.timelines, job.bots);
  const answers = decision.answers.filter(({ request }) => !answered.has(request.id));
  if (pushed && behind) await followBranch(job, store);
  const refusal = publisher.isBehind && !unfinishedRound(ledger) ? await publisher.publishResult() : undefined;
  await answerRequests(job, fresh, answers);
  if (refusal) return { outcome: "publish_error", reason: refusal, ledger };
  return decision.approvedBy
    ? endingOf(store)
    : { outcome: "idle", reason: decision.stop ?? "GitHub is up to date", ledger };
}

async function runOrder(
  job: Job,
  target: Target,
  { survey, surveyor, publisher: earlier }: { survey: Survey; surveyor: Surveyor; publisher?: Publisher },
  decision: Decision & { order: Order },
  runner: Runner,
): Promise<WakeUp> {
  const begin = async () => {
    const rules = await loadRules(job, survey, decision);
    const missing =
      decision.order.kind === "work"
        ? await missingPermissions(
            job.github,
            survey.defaultBranch,
            survey.origin && !survey.origin.pull ? survey.origin.number : undefined,
          )
        : [];
    if (missing.length > 0)
      throw new UsageError(
        `the token lacks a permission; give the job (or the app of client-id) ${missing.map((name) => `"${name}: write"`).join(", ")}`,
      );
    const ready = await runner(rules, decision.order.kind);
    const store = await orderRound(job, target, survey, decision, rules);
    if (!currentRound(store.ledger).result) ready.handOver?.(store);
    await store.save(`Round ${store.ledger.rounds.length} started`);
    return { ready, store };
  };
  const { ready, store } = await begin().catch(async (error) => {
    await answerRefusal(job, survey, decision, error);
    throw error;
  });

  const { ledger } = store;
  const publisher = earlier ?? new Publisher(job, survey, store);
  if (!currentRound(ledger).result && !ready.run) {
    await publisher.showProgress({ kind: "round-started" });
    return { outcome: "idle", reason: "the round is ordered", ledger, handedOver: true };
  }
  if (!currentRound(ledger).result) {
    await ready.run?.(store, publisher, surveyor).catch((error) => {
      if (error instanceof LeaseLost) throw error;
      // A fault of ours or of the machine. People are told, and the round can be taken up again.
      const cause = job.secrets.mask(messageOf(error));
      const ending: Ending =
        error instanceof PushRefused
          ? { outcome: "publish_error", reason: cause }
          : { outcome: "check_error", reason: `the runner failed: ${cause}` };
      endRound(ledger, { ...ending, interrupted: true });
    });
  }
  return finishRound(job, store, surveyor, publisher);
}

/** Publishes the round that has just ended, and lets go of the task. */
export async function finishRound(
  job: Job,
  store: LedgerStore,
  surveyor: Surveyor,
  publisher: Publisher,
): Promise<WakeUp> {
  await surveyor.again(store, { withCi: false }).then(
    (fresh) => publisher.catchUpWith(fresh),
    (error) => job.warn(`could not look at the task again before publishing: ${messageOf(error)}`),
  );
  const refusal = await publisher.publishResult();
  return release(job, store, surveyor, {
    ...endingOf(store),
    ...(refusal && { outcome: "publish_error", reason: refusal }),
  });
}

function endingOf({ ledger }: LedgerStore): WakeUp {
  const { outcome = "stopped", reason = "" } = currentRound(ledger).result ?? {};
  return { outcome, reason, ledger, worked: true };
}

/** What came while we held the lease found the task taken, and its own wake-up did nothing. So we look once more. */
async function release(job: Job, store: LedgerStore, surveyor: Surveyor, woken: WakeUp): Promise<WakeUp> {
  const { ledger } = store;
  ledger.lease = undefined;
  await store.save("Published");
  const number = ledger.task.number ?? ledger.published.pull;
  try {
    if (!number) return woken;
    const survey = await surveyor.again(store);
    await distrustStaleHead(job, survey);
    const { order, handled, answers, approvedBy } = reconcile(survey);
    // A round that was interrupted waits for the next wake-up, or one fault could dispatch without end.
    const due =
      order &&
      (handled.length > 0 || (!unfinishedRound(ledger) && !job.signal.aborted && woken.outcome !== "publish_error"));
    if (due || approvedBy || answers.length > 0) await dispatch(job.github, survey.defaultBranch, number);
  } catch (error) {
    job.warn(`could not look for new feedback; the next wake-up will: ${messageOf(error)}`);
  }
  return woken;
}
