import { GATE, setGate } from "../github/checks.ts";
import { readCi } from "../github/ci.ts";
import { keepsFailing, pullNumbered } from "../github/lookups.ts";
import { lacksGate, NO_TASK_GATE } from "../report/gate.ts";
import { showRound } from "./round-check.ts";
import { ledgerOfNumber, ledgerOfPull, type Pull, type Site, wake } from "./tasks.ts";

// What the app does about things that happen without anyone giving an order.

export interface Run {
  id: number | bigint;
  display_title?: string;
  conclusion: string | null;
  head_sha: string;
}

/** More than the action takes a round up again, so that it gets to say so itself if it can. */
const MOST_DEAD_RUNS = 8;

export async function onNewHead(site: Site, pull: Pull): Promise<void> {
  const ledger = await ledgerOfPull(site, pull);
  if (ledger) return pull.head.sha === ledger.published.branchAt ? undefined : wake(site, pull.number);
  const ci = await readCi(site.github, pull.number, GATE);
  if (lacksGate(pull.head.sha, ci)) await setGate(site.github, pull.head.sha, NO_TASK_GATE);
}

export async function onCiEnd(site: Site, run: Run, number: number): Promise<void> {
  if (run.conclusion !== "failure" && run.conclusion !== "timed_out") {
    // The action waits for all jobs, so the last to end must wake it for one that failed earlier.
    const ci = await readCi(site.github, number, GATE);
    if (!ci || ci.running || ci.failed.length === 0) return;
  }
  const pull = await pullNumbered(site.github, number);
  if (pull?.state === "open" && pull.head.sha === run.head_sha && (await ledgerOfPull(site, pull)))
    await wake(site, number);
}

export async function onOwnRunEnd(site: Site, run: Run, number: number): Promise<void> {
  const ledger = await ledgerOfNumber(site, number);
  if (!ledger) return;
  if (!ledger.lease) return showRound(site, ledger, number);
  // Each run that is woken here and dies in its turn adds to the failures in a row, so this cannot go on for ever.
  if (ledger.lease.run !== String(run.id) || run.conclusion === "success") return;
  if (await keepsFailing(site.github, run.display_title ?? "", MOST_DEAD_RUNS))
    site.log.error({ number }, "this task's runners keep dying; repair the workflow, then comment /loop");
  else await wake(site, number);
}
