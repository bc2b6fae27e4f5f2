import type { Logger } from "probot";
import type { GitHub } from "../github/client.ts";
import { findPull } from "../github/lookups.ts";
import { cancelRun, dispatchIfInstalled, findRun, WORKFLOW_FILE } from "../github/workflow.ts";
import type { Ledger } from "../ledger/format.ts";
import { findCommandedTask, findTask, type Subject } from "../task/github/requests/task-ids.ts";
import { fetchStoredTask, type Pull, type StoredTask, subjectOf } from "../task/github/stored-task.ts";

/** The API does not give a run's inputs, so our workflow puts the issue's number in its `run-name`. */
export function numberInTitle(title: string | undefined): number | undefined {
  return Number(/^untilgreen #(\d+)$/.exec(title ?? "")?.[1]) || undefined;
}

/** Finds, dispatches and stops the tasks of the repository that a webhook came from. */
export class Tasks {
  constructor(
    readonly github: GitHub,
    readonly log: Logger,
    private readonly defaultBranch: string,
  ) {}

  async ledgerOfIssue(number: number): Promise<Ledger | undefined> {
    return (await this.#find({ number, body: "" }))?.ledger;
  }

  async ledgerOfPull(pull: Pull): Promise<Ledger | undefined> {
    return (await this.#find(subjectOf(pull)))?.ledger;
  }

  async ledgerOfNumber(number: number): Promise<Ledger | undefined> {
    return (await this.taskOfNumber(number))?.ledger;
  }

  async taskOfNumber(number: number): Promise<StoredTask | undefined> {
    const task = await this.#find({ number, body: "" });
    const pull = task ? undefined : await findPull(this.github, number);
    return pull
      ? findCommandedTask({ ...subjectOf(pull), open: pull.state === "open" }, (id) => fetchStoredTask(this.github, id))
      : task;
  }

  /** Returns false if the repository has no workflow yet, as when the app is installed before that is merged. */
  async dispatch(number: number): Promise<boolean> {
    const isDispatched = await dispatchIfInstalled(this.github, this.defaultBranch, number);
    if (isDispatched) this.log.info({ number }, "dispatched");
    else
      this.log.warn(
        { number, branch: this.defaultBranch },
        `the default branch has no ${WORKFLOW_FILE}; merge the pull request that adds it, or give your workflow that name`,
      );
    return isDispatched;
  }

  /** Cancels the run that holds the task's lease, if any, and dispatches the workflow to record the stop. */
  async stop(number: number, { lease }: Ledger): Promise<boolean> {
    const run = lease && (await findRun(this.github, lease.run));
    if (run) {
      await cancelRun(this.github, lease.run);
      this.log.info({ run: lease.run }, "cancelled");
    }
    // Use the cancelled run's number, so that the new run queues behind it in the same concurrency group.
    // With the task's other number, the new run would start at once and find the lease still held.
    return this.dispatch(numberInTitle(run?.display_title) ?? number);
  }

  #find(subject: Subject): Promise<StoredTask | undefined> {
    return findTask(subject, (id) => fetchStoredTask(this.github, id));
  }
}
