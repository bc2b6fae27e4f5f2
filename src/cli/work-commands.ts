import { parseChoice, parseCount, parseDollars, parseSeconds, validateSettings } from "../config/settings.ts";
import { unfinishedRound } from "../ledger/queries.ts";
import { messageOf, UsageError } from "../model/errors.ts";
import { SANDBOX_MODES, type Settings } from "../model/loop.ts";
import { isGreen } from "../model/verdict.ts";
import { interruption } from "../process/interruption.ts";
import { type Result, resultLine } from "../report/result.ts";
import { findTaskOfBranch, type LocalProject, withProject } from "../task/local/project.ts";
import { type LocalOptions, resumeTask, startTask } from "../task/local/run.ts";
import { verifyTask } from "../task/local/verify.ts";
import { oneLine } from "../text/format.ts";
import { checkInBackground, checkProject } from "./check.ts";
import { type GlobalFlags, print } from "./print.ts";
import { showProgress } from "./show-progress.ts";

interface Flags extends GlobalFlags {
  allowDirty?: boolean;
  budgetUsd?: string;
}

interface RunFlags extends Flags {
  agent?: string;
  agentCommand?: string;
  model?: string;
  check?: string[];
  loop?: string;
  plan?: string;
  maxAttempts?: string;
  maxIterations?: string;
  timeoutSeconds?: string;
  sandbox?: string;
}

function parsed<T>(text: string | undefined, flag: string, parse: (text: string, label: string) => T): T | undefined {
  return text === undefined ? undefined : parse(text, flag);
}

export async function run(task: string | undefined, flags: RunFlags): Promise<void> {
  const settings: Settings = {
    loop: flags.loop,
    agent: flags.agent,
    agentCommand: flags.agentCommand,
    plan: flags.plan,
    model: flags.model,
    checks: flags.check,
    maxAttempts:
      parsed(flags.maxAttempts, "--max-attempts", parseCount) ??
      parsed(flags.maxIterations, "--max-iterations", parseCount),
    timeoutSeconds: parsed(flags.timeoutSeconds, "--timeout-seconds", parseSeconds),
    budgetUsd: parsed(flags.budgetUsd, "--budget-usd", parseDollars),
    sandbox: parsed(flags.sandbox, "--sandbox", parseChoice(SANDBOX_MODES)),
  };
  validateSettings(settings);
  await workOn(flags, (project) => startTask(project, task?.trim() ?? "", settings, optionsOf(flags)));
}

export async function resume(feedback: string | undefined, flags: Flags & { approve?: boolean }): Promise<void> {
  const budgetUsd = parsed(flags.budgetUsd, "--budget-usd", parseDollars);
  const asked = { feedback: feedback?.trim() ?? "", approve: !!flags.approve, budgetUsd };
  await workOn(flags, (project) => resumeTask(project, asked, optionsOf(flags)));
}

export async function verify(flags: Flags): Promise<void> {
  finish(await withProject(flags.directory, (project) => verifyTask(project, optionsOf(flags))), flags);
}

export async function check(
  names: string[],
  flags: Flags & { loop?: string; memo: boolean; background?: boolean },
): Promise<void> {
  // In a pipe the report says it all, and an agent pays for every line.
  const emit = process.stderr.isTTY || flags.verbose ? showProgress(undefined, !!flags.verbose) : () => {};
  const options = { names, loop: flags.loop, memo: flags.memo, signal: interruption(), emit };
  if (flags.background) {
    const argv = process.argv.filter((word) => word !== "--background");
    const started = await withProject(flags.directory, (project) => checkInBackground(project, options, argv));
    return print(
      flags,
      { started },
      `The checks ${started ? "have started" : "are running already"}; "untilgreen check" collects the result.`,
    );
  }
  const { results, report } = await withProject(flags.directory, (project) => checkProject(project, options));
  // The checks that are asked for by name, optional or not, are what the caller wants to know about.
  const green = isGreen(
    results.map((result) => ({
      ...result,
      required: names.length > 0 ? names.includes(result.name) : result.required,
    })),
  );
  print(flags, { green, checks: results.map(({ name, verdict }) => ({ name, verdict })), report }, report);
  process.exitCode = green ? 0 : 1;
}

/** After a fault of the machine, such as a full disk, the error also says where the work is. */
async function workOn(flags: Flags, work: (project: LocalProject) => Promise<Result>): Promise<void> {
  try {
    finish(await withProject(flags.directory, work), flags);
  } catch (error) {
    const task =
      error instanceof UsageError
        ? undefined
        : await withProject(flags.directory, ({ repo }) => findTaskOfBranch(repo)).catch(() => undefined);
    if (!task || !unfinishedRound(task.ledger)) throw error;
    const where = `The commits so far are on the branch ${task.ledger.task.branch}. Once that is mended, "untilgreen resume" goes on.`;
    throw new Error(`${oneLine(messageOf(error), 1000)}. ${where}`);
  }
}

function optionsOf({ allowDirty = false, verbose = false }: Flags): LocalOptions {
  return { allowDirty, signal: interruption(), listenTo: (ledger) => showProgress(ledger, verbose) };
}

function finish(result: Result, flags: Flags): void {
  print(flags, result, resultLine(result));
  process.exitCode = result.outcome === "passed" ? 0 : 1;
}
