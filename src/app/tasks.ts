import type { Logger } from "probot";
import type { GitHub } from "../github/client.ts";
import { commitAt, fileAt, pullNumbered, titleOfRun } from "../github/lookups.ts";
import { cancelRun, dispatch } from "../github/workflow.ts";
import type { Ledger } from "../ledger/format.ts";
import { parseLedger } from "../ledger/parse.ts";
import { TASKS } from "../ledger/store.ts";
import { findTask, type Subject } from "../task/github/requests/task-ids.ts";

/** The repository that a webhook came from. */
export interface Site {
  github: GitHub;
  defaultBranch: string;
  log: Logger;
}

export interface Pull {
  number: number;
  body: string | null;
  head: { ref: string; sha: string; repo: { full_name: string } | null };
  base: { ref: string; repo: { full_name: string } };
}

/** A fork that has been deleted is null. */
export const isFork = ({ head, base }: Pull) => head.repo?.full_name !== base.repo.full_name;

async function ledgerOf({ github }: Site, subject: Subject): Promise<Ledger | undefined> {
  const found = await findTask(subject, async (id) => {
    const commit = await commitAt(github, TASKS + id);
    return commit ? { ledger: parseLedger(await fileAt(github, commit, "ledger.json"), TASKS + id) } : undefined;
  });
  return found?.ledger;
}

export function ledgerOfIssue(site: Site, number: number): Promise<Ledger | undefined> {
  return ledgerOf(site, { number, body: "" });
}

export function ledgerOfPull(site: Site, pull: Pull): Promise<Ledger | undefined> {
  const { number, body, head } = pull;
  return ledgerOf(site, {
    number,
    body: body ?? "",
    pull: { branch: head.ref, base: pull.base.ref, fork: isFork(pull) },
  });
}

export async function ledgerOfNumber(site: Site, number: number): Promise<Ledger | undefined> {
  const ledger = await ledgerOfIssue(site, number);
  const pull = ledger ? undefined : await pullNumbered(site.github, number);
  return pull ? ledgerOfPull(site, pull) : ledger;
}

/** GitHub does not give a run's inputs, so the workflow's `run-name` holds the number. */
export function numberInTitle(title: string | undefined): number | undefined {
  return Number(/^untilgreen #(\d+)$/.exec(title ?? "")?.[1]) || undefined;
}

export async function wake({ github, defaultBranch, log }: Site, number: number): Promise<void> {
  await dispatch(github, defaultBranch, number);
  log.info({ number }, "dispatched");
}

/** Cancels the run that has the task, if any, and wakes the workflow to record the stop. */
export async function stop(site: Site, number: number, ledger: Ledger | undefined): Promise<void> {
  const run = ledger?.lease?.run;
  const title = run && (await titleOfRun(site.github, run));
  if (run && title !== undefined) {
    await cancelRun(site.github, run);
    site.log.info({ run }, "cancelled");
  }
  // Under that run's own number the wake-up waits for it to end. Under another, it would find the task still taken.
  await wake(site, numberInTitle(title) ?? number);
}
