import { parseCount, parseSeconds, validateSettings } from "../config/settings.ts";
import type { Settings } from "../model/loop.ts";
import { storedLogs } from "../phases/local-log.ts";
import { taskOfBranch, withProject } from "../phases/local-project.ts";
import { type LocalOptions, resumeTask, startTask } from "../phases/local-run.ts";
import { interruption } from "../process/interruption.ts";
import { type Result, resultLine, resultOf } from "../report/result.ts";
import { statusText } from "../report/status-text.ts";
import { showProgress } from "./show-progress.ts";

interface Flags {
  directory?: string;
  json?: boolean;
  verbose?: boolean;
  allowDirty?: boolean;
}

interface RunFlags extends Flags {
  agent?: string;
  agentCommand?: string;
  model?: string;
  check?: string[];
  loop?: string;
  maxAttempts?: string;
  maxIterations?: string;
  timeoutSeconds?: string;
}

export async function run(task: string | undefined, flags: RunFlags): Promise<void> {
  const parsed = (text: string | undefined, flag: string, parse = parseCount) =>
    text === undefined ? undefined : parse(text, flag);
  const settings: Settings = {
    loop: flags.loop,
    agent: flags.agent,
    agentCommand: flags.agentCommand,
    model: flags.model,
    checks: flags.check,
    maxAttempts: parsed(flags.maxAttempts, "--max-attempts") ?? parsed(flags.maxIterations, "--max-iterations"),
    timeoutSeconds: parsed(flags.timeoutSeconds, "--timeout-seconds", parseSeconds),
  };
  validateSettings(settings);
  finish(
    await withProject(flags.directory, (project) => startTask(project, task?.trim() ?? "", settings, optionsOf(flags))),
    flags,
  );
}

export async function resume(feedback: string | undefined, flags: Flags): Promise<void> {
  finish(
    await withProject(flags.directory, (project) => resumeTask(project, feedback?.trim() ?? "", optionsOf(flags))),
    flags,
  );
}

export async function status(flags: Flags): Promise<void> {
  const { ledger } = await withProject(flags.directory, ({ repo }) => taskOfBranch(repo));
  print(flags, resultOf(ledger), statusText(ledger));
}

export async function log(attempt: string | undefined, check: string | undefined, flags: Flags): Promise<void> {
  const logs = await withProject(flags.directory, async ({ repo }) =>
    storedLogs(await taskOfBranch(repo), attempt, check),
  );
  const text = logs.map((one) => `${check ? "" : `== ${one.attempt} ${one.name}\n`}${one.log.trimEnd()}`).join("\n\n");
  print(flags, { logs }, text);
}

function optionsOf({ allowDirty = false, verbose = false }: Flags): LocalOptions {
  return { allowDirty, signal: interruption(), listenTo: (ledger) => showProgress(ledger, verbose) };
}

function finish(result: Result, flags: Flags): void {
  print(flags, result, resultLine(result));
  process.exitCode = result.outcome === "passed" ? 0 : 1;
}

function print({ json }: Flags, data: object, text: string): void {
  process.stdout.write(`${json ? JSON.stringify(data) : text}\n`);
}
