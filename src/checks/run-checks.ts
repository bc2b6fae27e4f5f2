import type { Check, Command, Loop } from "../model/loop.ts";
import { runGraph, type Turn, waitsFor } from "./graph.ts";
import { type CheckContext, type CheckRun, runCheck } from "./run-check.ts";

const STEP_MS = 30 * 60_000;

export type CheckPlan = Pick<Loop, "checks" | "beforeChecks"> & { parallel: number };

/** Verdicts from earlier runs, for the tree that is being checked. */
export interface Memo {
  recall(check: Check, command: Command): Promise<CheckRun | undefined>;
  /** `secondHand`: it ran after a check that was only replayed, and so perhaps on that one's old output. */
  remember(check: Check, command: Command, run: CheckRun, secondHand: boolean): Promise<void>;
}

/** Looks at each run as it ends. If it marks a failure as `excused`, the checks that wait for that one run too. */
export type Marker = (run: CheckRun) => CheckRun;

/** Runs the graph. All checks get their turn, even after one fails. */
export async function runChecks(
  plan: CheckPlan,
  context: CheckContext,
  memo?: Memo,
  mark: Marker = (run) => run,
): Promise<CheckRun[]> {
  // Run when first needed, since a run that is wholly replayed needs no database reset.
  let prepared: Promise<CheckRun | undefined> | undefined;
  const secondHand = new Set<string>();

  async function take(check: Check, turn: Turn): Promise<CheckRun> {
    if (waitsFor(check, plan.checks).some((name) => secondHand.has(name))) secondHand.add(check.name);
    if (!("run" in turn)) return notRun(check, turn.verdict, turn.note);
    const recalled = await memo?.recall(check, turn.run);
    if (recalled?.replayed) secondHand.add(check.name);
    if (recalled) return { ...recalled, required: check.required };
    prepared ??= runStep("before_checks", plan.beforeChecks, context);
    if (await prepared) return notRun(check, "blocked", "by before_checks");
    const run = await runCheck(check, turn.run, context);
    await memo?.remember(check, turn.run, run, secondHand.has(check.name));
    return run;
  }

  const runs = await runGraph(plan.checks, plan.parallel, async (check, turn) => {
    const run = mark(await take(check, turn));
    await context.emit({ kind: "check-ended", ...run });
    return run;
  });
  const failedStep = await prepared;
  return failedStep ? [failedStep, ...runs] : runs;
}

/** Runs a command that prepares for the checks. If it fails they cannot run, and that is returned as an error. */
export async function runStep(
  name: string,
  command: string | undefined,
  context: CheckContext,
): Promise<CheckRun | undefined> {
  if (!command) return undefined;
  const run = await runCheck({ name, required: true, timeoutMs: STEP_MS }, command, context);
  await context.emit({ kind: "check-ended", ...run });
  return run.verdict === "passed" ? undefined : { ...run, verdict: "error" };
}

export function notRun({ name, required }: Check, verdict: "skipped" | "blocked", note: string): CheckRun {
  return { name, required, verdict, note, durationMs: 0 };
}

export function checkPlanOf({ checks, beforeChecks, limits }: Loop): CheckPlan {
  return { checks, beforeChecks, parallel: limits.parallel };
}
