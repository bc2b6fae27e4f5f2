import { type Button, createCheckRun, hasCheckRun, ROUND_CHECK } from "../github/checks.ts";
import type { GitHub } from "../github/client.ts";
import { hasBotComment, postComment } from "../github/comments.ts";
import { fileAt } from "../github/lookups.ts";
import { ADDITIONS_FILE, withAdditions } from "../ledger/additions.ts";
import type { Ledger } from "../ledger/format.ts";
import { awaitsApproval, latestJudged, unfinishedRound } from "../ledger/queries.ts";
import { gateOf } from "../report/gate.ts";
import { taskReport } from "../report/markdown.ts";
import type { StoredTask } from "../task/github/stored-task.ts";
import { pressMarker } from "../text/markers.ts";
import type { Tasks } from "./tasks.ts";

const AGAIN = { identifier: "again", label: "Another round", description: "Have the agent try again" };
const CONTINUE = { identifier: "continue", label: "Continue", description: "Approve what is shown here" };
const CONCLUSIONS = { success: "success", failure: "failure", pending: "neutral" } as const;

/** Adds the check run for the last round's result, unless it already exists. */
export async function addRoundCheck(github: GitHub, stored: StoredTask, number: number): Promise<void> {
  const { ledger } = stored;
  const { task, published, head, rounds } = ledger;
  const result = rounds.at(-1)?.result;
  const sha = published.branchAt;
  // Until the task has a commit of its own, `sha` belongs to the base branch, and must not get our check run.
  if (!result || unfinishedRound(ledger) || !sha || (task.kind !== "pull" && sha === task.start)) return;
  // GitHub sends the external id back with a button press, so the app need not store anything.
  const externalId = [published.pull ?? task.number ?? number, head, result.endedAt].join("/");
  const run = { name: ROUND_CHECK, sha, externalId };
  if (await hasCheckRun(github, run)) return;
  const whole = await ledgerToReport(github, stored);
  const gate = gateOf(whole, sha);
  await createCheckRun(github, {
    ...run,
    conclusion: CONCLUSIONS[gate.state],
    title: gate.description.slice(0, 200),
    summary: taskReport(whole),
    annotations: [],
    buttons: awaitsApproval(whole) ? [CONTINUE, AGAIN] : [AGAIN],
  });
}

/** The additions hold the evidence, failing tests and shortcuts. A report that can have none saves the request. */
async function ledgerToReport(github: GitHub, { ledger, commit }: StoredTask): Promise<Ledger> {
  const hasMore = ({ checks = [], confirmation }: ReturnType<typeof latestJudged> = {}) =>
    confirmation || checks.some(({ failures }) => failures);
  if (!ledger.rounds.map(latestJudged).some(hasMore)) return ledger;
  return withAdditions(ledger, await fileAt(github, commit, ADDITIONS_FILE));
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

/** The action reads only the timeline, where a button press does not appear. So we post the command as a comment. */
export async function recordPress(tasks: Tasks, press: Press, login: string, delivery: string): Promise<void> {
  const { button, number, head } = press;
  const body = [
    button === CONTINUE ? "/loop continue" : "/loop",
    `@${login} pressed "${button.label}".`,
    // The delivery's id distinguishes a redelivered webhook from a second press.
    `${pressMarker(login, head)}\n<!-- untilgreen:delivery ${delivery} -->`,
  ].join("\n\n");
  if (!(await hasBotComment(tasks.github, number, body))) await postComment(tasks.github, number, body);
  await tasks.dispatch(number);
}
