import { WorkTree } from "../git/work-tree.ts";
import { postComment } from "../github/comments.ts";
import { dispatch } from "../github/workflow.ts";
import type { Ledger } from "../ledger/format.ts";
import { LeaseLost } from "../ledger/store.ts";
import { messageOf } from "../model/errors.ts";
import type { Ending } from "../model/outcome.ts";
import { reconcile } from "../outer/reconcile.ts";
import { refusalText } from "../report/markdown.ts";
import { equip } from "./equip.ts";
import { JOB_AUTHOR, type Job } from "./job.ts";
import { isLeased, loadRules, takeRound } from "./prepare.ts";
import { ourComment, Publisher } from "./publisher.ts";
import { type Survey, surveyTask, timelinesOf, writersRequests } from "./survey.ts";
import { work } from "./work.ts";

export interface WakeUp extends Ending {
  ledger?: Ledger;
  /** Whether this wake-up ran a round. */
  worked?: boolean;
}

/** Looks at an issue or pull request, and does whatever is left to do for its task. The event itself decides nothing. */
export async function wakeUp(job: Job, number: number): Promise<WakeUp> {
  const survey = await surveyTask(job, number);
  try {
    return await catchUp(job, survey);
  } catch (error) {
    if (error instanceof LeaseLost) return { outcome: "idle", reason: error.message };
    throw error;
  }
}

async function catchUp(job: Job, survey: Survey): Promise<WakeUp> {
  const { ledger } = survey.store ?? {};
  if (ledger && (await isLeased(job, ledger))) return { outcome: "idle", reason: "another run has this task", ledger };
  const requests = await writersRequests(job, survey);
  const decision = reconcile(timelinesOf(survey), ledger, requests);
  if (decision.kind === "idle") {
    const publisher = survey.store && new Publisher(job, survey, survey.store);
    const refusal = publisher?.isBehind ? await publisher.publishResult() : undefined;
    return { outcome: refusal ? "publish_error" : "idle", reason: refusal ?? decision.reason, ledger };
  }

  const { store, ...ready } = await answeringRefusals(job, survey, requests.at(-1)?.id, async () => {
    const rules = await loadRules(job, survey, decision.loop);
    const equipment = await equip(rules.loop, "work", {
      env: job.env,
      cwd: job.repo.root,
      holdsWriteToken: true,
      installInto: job.tempDir,
    });
    return {
      ...rules,
      ...equipment,
      store: await takeRound(job, survey, { ...decision, askedAt: requests.at(-1)?.at }, rules),
    };
  });

  const workTree = new WorkTree(job.repo);
  await workTree.checkOut(store.ledger.task.branch, store.ledger.head);
  const publisher = new Publisher(job, survey, store);
  const show = job.listenTo(store.ledger);
  const ending = await work({
    ...job,
    ...ready,
    store,
    workTree,
    author: JOB_AUTHOR,
    async emit(event) {
      await show(event);
      await publisher.showProgress(event);
    },
  });
  const refusal = await publisher.publishResult();
  if (!job.signal.aborted) await wakeAgainIfAsked(job, survey.origin.number);
  return { ...(refusal ? { outcome: "publish_error", reason: refusal } : ending), ledger: store.ledger, worked: true };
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
