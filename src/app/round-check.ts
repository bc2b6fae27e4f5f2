import { type Button, createCheckRun, hasCheckRun, ROUND_CHECK } from "../github/checks.ts";
import { postComment } from "../github/comments.ts";
import { hasBotComment } from "../github/lookups.ts";
import type { Ledger } from "../ledger/format.ts";
import { awaitsApproval, unfinishedRound } from "../ledger/queries.ts";
import { gateOf } from "../report/gate.ts";
import { taskReport } from "../report/markdown.ts";
import { pressMarker } from "../text/markers.ts";
import { type Site, wake } from "./tasks.ts";

const AGAIN = { identifier: "again", label: "Another round", description: "Have the agent try again" };
const CONTINUE = { identifier: "continue", label: "Continue", description: "Approve what is shown here" };
const CONCLUSIONS = { success: "success", failure: "failure", pending: "neutral" } as const;

/** Adds the check run for the last round's result, unless it is there. */
export async function showRound({ github }: Site, ledger: Ledger, number: number): Promise<void> {
  const { task, published, head, rounds } = ledger;
  const result = rounds.at(-1)?.result;
  const sha = published.branchAt;
  // With no change yet, the commit is the base branch's own, which is not ours to mark.
  if (!result || unfinishedRound(ledger) || !sha || (task.kind !== "pull" && sha === task.start)) return;
  // All that a press needs comes back with it, so the app has nothing to remember.
  const externalId = [published.pull ?? task.number ?? number, head, result.endedAt].join("/");
  const run = { name: ROUND_CHECK, sha, externalId };
  if (await hasCheckRun(github, run)) return;
  const gate = gateOf(ledger, sha);
  await createCheckRun(github, {
    ...run,
    conclusion: CONCLUSIONS[gate.state],
    title: gate.description.slice(0, 200),
    summary: taskReport(ledger),
    findings: [],
    buttons: awaitsApproval(ledger) ? [CONTINUE, AGAIN] : [AGAIN],
  });
}

export interface Press {
  button: Button;
  number: number;
  /** The ledger's head that the check run showed. */
  head: string;
}

export function pressOf(check: { name: string; external_id: string | null }, identifier?: string): Press | undefined {
  const [, number, head] = /^(\d+)\/([0-9a-f]+)\//.exec(check.external_id ?? "") ?? [];
  const button = [AGAIN, CONTINUE].find((known) => known.identifier === identifier);
  return check.name === ROUND_CHECK && button && head ? { button, number: Number(number), head } : undefined;
}

/** A press is in no timeline, so it is written there as the command that it stands for. */
export async function recordPress(site: Site, press: Press, login: string, delivery: string): Promise<void> {
  const { button, number, head } = press;
  const body = [
    button === CONTINUE ? "/loop continue" : "/loop",
    `@${login} pressed "${button.label}".`,
    // The delivery's id tells a webhook that came twice from a second press.
    `${pressMarker(login, head)}\n<!-- untilgreen:delivery ${delivery} -->`,
  ].join("\n\n");
  if (!(await hasBotComment(site.github, number, body))) await postComment(site.github, number, body);
  await wake(site, number);
}
