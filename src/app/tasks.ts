import type { Logger } from "probot";
import { TASKS } from "../git/own-refs.ts";
import type { GitHub } from "../github/client.ts";
import { commitAt, fileAt, findPull } from "../github/lookups.ts";
import { cancelRun, dispatch, findRun } from "../github/workflow.ts";
import { ADDITIONS_FILE, withAdditions } from "../ledger/additions.ts";
import type { Ledger } from "../ledger/format.ts";
import { parseLedger } from "../ledger/parse.ts";
import { latestChecks } from "../ledger/queries.ts";
import { findTask, type Subject } from "../task/github/requests/task-ids.ts";

export interface Pull {
  number: number;
  body: string | null;
  head: { ref: string; sha: string; repo: { full_name: string } | null };
  base: { ref: string; repo: { full_name: string } };
}

/** `head.repo` is null when the fork has been deleted. */
export const isFork = ({ head, base }: Pull) => head.repo?.full_name !== base.repo.full_name;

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

  ledgerOfIssue(number: number): Promise<Ledger | undefined> {
    return this.#ledgerOf({ number, body: "" });
  }

  ledgerOfPull(pull: Pull): Promise<Ledger | undefined> {
    const branches = { branch: pull.head.ref, base: pull.base.ref, fork: isFork(pull) };
    return this.#ledgerOf({ number: pull.number, body: pull.body ?? "", pull: branches });
  }

  async ledgerOfNumber(number: number): Promise<Ledger | undefined> {
    const ledger = await this.ledgerOfIssue(number);
    const pull = ledger ? undefined : await findPull(this.github, number);
    return pull ? this.ledgerOfPull(pull) : ledger;
  }

  async dispatch(number: number): Promise<void> {
    await dispatch(this.github, this.defaultBranch, number);
    this.log.info({ number }, "dispatched");
  }

  /** Cancels the run that holds the task's lease, if any, and dispatches the workflow to record the stop. */
  async stop(number: number, { lease }: Ledger): Promise<void> {
    const run = lease && (await findRun(this.github, lease.run));
    if (run) {
      await cancelRun(this.github, lease.run);
      this.log.info({ run: lease.run }, "cancelled");
    }
    // Use the cancelled run's number, so that the new run queues behind it in the same concurrency group.
    // With the task's other number, the new run would start at once and find the lease still held.
    await this.dispatch(numberInTitle(run?.display_title) ?? number);
  }

  async #ledgerOf(subject: Subject): Promise<Ledger | undefined> {
    const found = await findTask(subject, async (id) => {
      const commit = await commitAt(this.github, TASKS + id);
      return commit ? { ledger: await this.#ledgerAt(commit, id) } : undefined;
    });
    return found?.ledger;
  }

  async #ledgerAt(commit: string, id: string): Promise<Ledger> {
    const ledger = parseLedger(await fileAt(this.github, commit, "ledger.json"), TASKS + id);
    const round = ledger.rounds.at(-1);
    // The app needs the additions only to name the tests that failed a round. Otherwise it saves the request.
    if (!round?.result || !latestChecks(round).some(({ failures }) => failures)) return ledger;
    return withAdditions(ledger, await fileAt(this.github, commit, ADDITIONS_FILE));
  }
}
