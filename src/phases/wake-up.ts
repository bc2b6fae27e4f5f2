import { WorkTree } from "../git/work-tree.ts";
import { postComment } from "../github/comments.ts";
import { dispatch } from "../github/workflow.ts";
import type { Ledger } from "../ledger/format.ts";
import { currentRound } from "../ledger/queries.ts";
import { LeaseLost, type LedgerStore } from "../ledger/store.ts";
import { messageOf } from "../model/errors.ts";
import type { Ending } from "../model/outcome.ts";
import { reconcile } from "../outer/reconcile.ts";
import { refusalText } from "../report/markdown.ts";
import { equip } from "./equip.ts";
import type { Handover } from "./handover.ts";
import { JOB_AUTHOR, type Job } from "./job.ts";
import { isLeased, loadRules, takeRound } from "./prepare.ts";
import { ourComment, Publisher } from "./publisher.ts";
import { type Survey, surveyTask, timelinesOf, writersRequests } from "./survey.ts";
import { work } from "./work.ts";

export interface WakeUp extends Ending {
  ledger?: Ledger;
  /** Whether this wake-up ran a round. */
  worked?: boolean;
  /** The step succeeds whatever the outcome, since a later job has the last word. */
  advisory?: boolean;
  /** A round was ordered, which other jobs will run. */
  handedOver?: boolean;
}

/**
 * Looks at an issue or pull request, and does whatever is left to do for its task. The event itself decides nothing.
 * With a `handover`, it only prepares the round.
 */
export async function wakeUp(job: Job, number: number, handover?: Handover): Promise<WakeUp> {
  const survey = await surveyTask(job, number);
  const { ledger } = survey.store ?? {};
  if (ledger && (await isLeased(job, ledger))) return { outcome: "idle", reason: "another run has this task", ledger };
  const requests = await writersRequests(job, survey);
  const decision = reconcile(timelinesOf(survey), ledger, requests);
  if (decision.kind === "idle") {
    const publisher = survey.store && new Publisher(job, survey, survey.store);
    const refusal = publisher?.isBehind ? await publisher.publishResult() : undefined;
    return { outcome: refusal ? "publish_error" : "idle", reason: refusal ?? decision.reason, ledger };
  }

  const { store, loop, equipment } = await answeringRefusals(job, survey, requests.at(-1)?.id, async () => {
    const rules = await loadRules(job, survey, decision.loop);
    const machine = { env: job.env, cwd: job.repo.root, holdsWriteToken: true, installInto: job.tempDir };
    const equipment = handover ? undefined : await equip(rules.loop, "work", machine);
    return {
      ...rules,
      equipment,
      store: await takeRound(job, survey, { ...decision, askedAt: requests.at(-1)?.at, reserve: !!handover }, rules),
    };
  });
  const publisher = new Publisher(job, survey, store);
  if (!equipment) {
    handover?.writeOrder({ task: survey.id });
    await publisher.showProgress({ kind: "round-started" });
    return { outcome: "idle", reason: "the round is ordered", ledger: store.ledger, handedOver: true };
  }

  const workTree = new WorkTree(job.repo);
  await workTree.checkOut(store.ledger.task.branch, store.ledger.head);
  const show = job.listenTo(store.ledger);
  await work({
    ...job,
    ...equipment,
    loop,
    store,
    workTree,
    author: JOB_AUTHOR,
    async emit(event) {
      await show(event);
      await publisher.showProgress(event);
    },
  });
  return finishRound(job, survey, store, publisher);
}

export async function finishRound(
  job: Job,
  survey: Survey,
  store: LedgerStore,
  publisher = new Publisher(job, survey, store),
): Promise<WakeUp> {
  const { ledger } = store;
  const refusal = await publisher.publishResult();
  if (!job.signal.aborted) await wakeAgainIfAsked(job, survey.origin.number);
  const { outcome = "stopped", reason = "" } = currentRound(ledger).result ?? {};
  return { outcome: refusal ? "publish_error" : outcome, reason: refusal ?? reason, ledger, worked: true };
}

/** Whoever asked is on the issue, not in the run's log, so a problem with the set-up is answered there, once. */
async function answeringRefusals<T>(job: Job, survey: Survey, request: string | undefined, start: () => Promise<T>) {
  try {
    return await start();
  } catch (error) {
    const marker = `<!-- untilgreen:answer ${request} -->`;
    const where = survey.pull ?? survey.origin;
    if (!(error instanceof LeaseLost) && !ourComment(where, marker)) {
      const cause = job.secrets.mask(messageOf(error));
      await postComment(job.github, where.number, `${refusalText(cause)}\n\n${marker}`).catch((failure) =>
        job.warn(messageOf(failure)),
      );
    }
    throw error;
  }
}

/** Requests that came during the round found the task leased, and their own wake-ups did nothing. */
async function wakeAgainIfAsked(job: Job, number: number): Promise<void> {
  try {
    const survey = await surveyTask(job, number);
    const requests = await writersRequests(job, survey);
    const asked =
      requests.length > 0 && reconcile(timelinesOf(survey), survey.store?.ledger, requests).kind === "round";
    if (asked) await dispatch(job.github, survey.defaultBranch, number);
  } catch (error) {
    job.warn(`could not look for new feedback; the next wake-up will: ${messageOf(error)}`);
  }
}
