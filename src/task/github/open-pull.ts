import { freeBranchName } from "../../git/history.ts";
import { openPull } from "../../github/pulls.ts";
import type { RemoteLedgerStore } from "../../ledger/remote-store.ts";
import { pullRequestText } from "../../report/pull-request.ts";
import type { Job } from "./job.ts";
import type { Writers } from "./writers.ts";

/** A stranger could open a pull request from each new branch too, so we give up after this many. */
const MOST_BRANCHES = 3;

/**
 * Opens the task's pull request, or takes the one that we or a writer have opened already. GitHub allows only one from
 * a branch to its base. So if someone else has opened that, the work goes to a new branch and theirs is left alone.
 */
export async function openOurPull(
  { github }: Pick<Job, "github">,
  writers: Writers,
  store: RemoteLedgerStore,
  draft: boolean,
): Promise<number> {
  for (let tried = 1; ; tried++) {
    const { branch, base } = store.ledger.task;
    const { number, author } = await openPull(github, { ...pullRequestText(store.ledger), head: branch, base, draft });
    if (author === "us" || (await writers.mayOwnPull(author))) return number;
    if (tried === MOST_BRANCHES)
      throw new Error(`#${number} comes from ${branch}, and its author has no write access; close it`);
    const name = freeBranchName(branch, await store.remote.branches());
    store.record(
      { type: "task-updated", task: { branch: name } },
      { type: "published", facts: { branchAt: undefined } },
    );
    const refusal = await store.commitAndPushWithBranch("Branch renamed");
    if (refusal) throw new Error(refusal.text);
  }
}
