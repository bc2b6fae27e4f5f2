import type { Context } from "probot";
import { GATE } from "../github/checks.ts";
import { readCi } from "../github/ci.ts";
import { findPull } from "../github/lookups.ts";
import { keepsFailing } from "../github/workflow.ts";
import { openGateOfNoTask } from "../task/github/gates.ts";
import type { Pull } from "../task/github/stored-task.ts";
import { addRoundCheck } from "./round-check.ts";
import type { Tasks } from "./tasks.ts";

// Handlers for the events that are not commands: a push to a pull request, and the end of a workflow run.

type Run = Context<"workflow_run.completed">["payload"]["workflow_run"];

/** Higher than the action's own limit on resuming a round, so that the action gives up first and can report why. */
const MOST_FAILED_RUNS = 8;

/** A task that is reopened needs its state labels back, even if its head is the same. */
export async function onNewHead(tasks: Tasks, pull: Pull, isReopened: boolean): Promise<void> {
  const ledger = await tasks.ledgerOfPull(pull);
  if (!ledger) await openGateOfNoTask(tasks.github, pull.number, pull.head.sha);
  else if (pull.head.sha !== ledger.published.branchAt || isReopened) await tasks.dispatch(pull.number);
}

export async function onCiEnd(tasks: Tasks, run: Run, number: number): Promise<void> {
  if (run.conclusion !== "failure" && run.conclusion !== "timed_out") {
    // The action waits until all CI has ended. So a run that passed must still dispatch it if an earlier run failed.
    const ci = await readCi(tasks.github, number, GATE);
    if (!ci || ci.running || ci.failed.length === 0) return;
  }
  const pull = await findPull(tasks.github, number);
  if (pull?.state === "open" && pull.head.sha === run.head_sha && (await tasks.ledgerOfPull(pull)))
    await tasks.dispatch(number);
}

export async function onOwnRunEnd(tasks: Tasks, run: Run, number: number): Promise<void> {
  const task = await tasks.taskOfNumber(number);
  if (!task) return;
  const { ledger } = task;
  if (!ledger.lease) return addRoundCheck(tasks.github, task, number);
  // The run died while it held the lease. Dispatch a new one, unless too many in a row have died.
  if (ledger.lease.run !== String(run.id) || run.conclusion === "success") return;
  if (await keepsFailing(tasks.github, run.display_title ?? "", MOST_FAILED_RUNS))
    tasks.log.error({ number }, "this task's runners keep dying; repair the workflow, then comment /loop");
  else await tasks.dispatch(number);
}
