import {
  parseChoice,
  parseCount,
  parseDollars,
  parseSeconds,
  type SettingsChange,
  validateSettings,
} from "../config/settings.ts";
import { messageOf, UsageError } from "../model/errors.ts";
import { SANDBOX_MODES, type Settings } from "../model/loop.ts";
import { isGreen } from "../model/verdict.ts";
import { secretsIn } from "../process/environment.ts";
import { interruption } from "../process/interruption.ts";
import { type Result, resultLine } from "../report/result.ts";
import type { Observer } from "../task/host.ts";
import { withFeed } from "../task/local/feed.ts";
import { chooseTask, resumeCommand } from "../task/local/find-task.ts";
import { type LocalEnding, nextStageStarts } from "../task/local/host.ts";
import { type LocalRun, withProject } from "../task/local/project.ts";
import { resumeTask } from "../task/local/resume.ts";
import { describeRoundEnd } from "../task/local/round-end.ts";
import { startTask } from "../task/local/start.ts";
import { verifyTask } from "../task/local/verify.ts";
import { oneLine } from "../text/format.ts";
import type { Secrets } from "../text/secrets.ts";
import { checkInBackground, checkProject } from "./check.ts";
import { type GlobalFlags, print } from "./print.ts";
import { readTaskFromStdin } from "./read-stdin.ts";
import { showProgress } from "./show-progress.ts";

interface Flags extends GlobalFlags {
  task?: string;
  allowDirty?: boolean;
  budgetUsd?: string;
  quiet?: boolean;
}

/** The flags that both `run` and `resume` have. */
interface RoundFlags extends Flags {
  agent?: string;
  agentCommand?: string;
  model?: string;
  check?: string[];
  maxAttempts?: string;
  maxIterations?: string;
  timeoutSeconds?: string;
}

interface RunFlags extends RoundFlags {
  loop?: string;
  plan?: string;
  sandbox?: string;
  inPlace?: boolean;
  switch: boolean;
}

function parsed<T>(text: string | undefined, flag: string, parse: (text: string, label: string) => T): T | undefined {
  return text === undefined ? undefined : parse(text, flag);
}

function roundSettings(flags: RoundFlags): SettingsChange {
  return {
    agent: flags.agent,
    agentCommand: flags.agentCommand,
    model: flags.model,
    checks: flags.check,
    maxAttempts:
      parsed(flags.maxAttempts, "--max-attempts", parseCount) ??
      parsed(flags.maxIterations, "--max-iterations", parseCount),
    timeoutSeconds: parsed(flags.timeoutSeconds, "--timeout-seconds", parseSeconds),
    budgetUsd: parsed(flags.budgetUsd, "--budget-usd", parseDollars),
  };
}

export async function run(task: string | undefined, flags: RunFlags): Promise<void> {
  const settings: Settings = {
    ...roundSettings(flags),
    loop: flags.loop,
    plan: flags.plan,
    sandbox: parsed(flags.sandbox, "--sandbox", parseChoice(SANDBOX_MODES)),
  };
  validateSettings(settings);
  const text = (task === "-" ? await readTaskFromStdin() : (task ?? "")).trim();
  const asked = { text, settings, allowDirty: !!flags.allowDirty, inPlace: !!flags.inPlace, noSwitch: !flags.switch };
  await workOn(flags, (local) => startTask(local, asked));
}

export async function resume(feedback: string | undefined, flags: RoundFlags & { approve?: boolean }): Promise<void> {
  const settings = roundSettings(flags);
  validateSettings(settings);
  const { task, approve = false, allowDirty = false } = flags;
  const asked = { task, feedback: feedback?.trim() ?? "", approve, allowDirty, settings };
  await workOn(flags, (local) => resumeTask(local, asked));
}

export async function verify(flags: Flags): Promise<void> {
  const show = (secrets: Secrets) => showProgress(secrets, flags);
  finish(await withRun(flags, show, (local) => verifyTask(local, flags.task)), flags);
}

export async function check(
  names: string[],
  flags: Flags & { loop?: string; memo: boolean; background?: boolean },
): Promise<void> {
  // In a pipe the report says it all, and an agent pays for every line.
  const emit = process.stderr.isTTY || flags.verbose ? showProgress(secretsIn(process.env), flags) : () => {};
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
async function workOn(flags: Flags, work: (local: LocalRun) => Promise<LocalEnding>): Promise<void> {
  try {
    const show = (secrets: Secrets) => withoutLastFindings(showProgress(secrets, flags));
    await withRun(flags, show, async (local) => {
      const { result, ledger } = await withFeed(local, work);
      // The round is over, and a fault in describing it must not cost its result.
      const explain = (error: unknown) => `The round could not be summed up: ${oneLine(messageOf(error))}`;
      if (ledger) process.stderr.write(`\n${await describeRoundEnd(local, ledger).catch(explain)}\n\n`);
      finish(result, flags);
    });
  } catch (error) {
    const where = error instanceof UsageError ? undefined : await whereWorkIs(flags).catch(() => undefined);
    throw where ? new Error(`${oneLine(messageOf(error), 1000)}. ${where}`) : error;
  }
}

/** The closing report has the last round's findings. Without its ledger, `round-ended` does not print them a second time. */
function withoutLastFindings(observe: Observer): Observer {
  return (event, ledger) => {
    if (event.kind !== "round-ended" || !ledger) return observe(event, ledger);
    return observe(event, nextStageStarts(ledger) ? ledger : undefined);
  };
}

function whereWorkIs({ directory, task }: Flags): Promise<string | undefined> {
  return withProject(directory, async (project) => {
    const { ledger } = await chooseTask(project, task);
    const resume = resumeCommand(project, ledger);
    return (
      resume && `The commits so far are on the branch ${ledger.task.branch}. Once that is mended, "${resume}" goes on.`
    );
  });
}

function withRun<T>(
  flags: Flags,
  show: (secrets: Secrets) => Observer,
  use: (local: LocalRun) => Promise<T>,
): Promise<T> {
  return withProject(flags.directory, (project) =>
    use({
      ...project,
      signal: interruption(),
      observe: show(project.secrets),
    }),
  );
}

function finish(result: Result, flags: Flags): void {
  print(flags, result, resultLine(result));
  process.exitCode = result.outcome === "passed" ? 0 : 1;
}
