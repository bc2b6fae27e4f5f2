import { rmSync } from "node:fs";
import { findProgram } from "../process/find-program.ts";
import { plainText, readEnd } from "../process/read-output.ts";
import type { Exit, Launcher } from "../process/run.ts";
import { oneLine } from "../text/format.ts";
import { ActivityRecord } from "./activity-record.ts";
import {
  LOG_BYTES,
  outputFiles,
  persistentRefusal,
  readLog,
  readTranscript,
  removeOutput,
  usageFile,
  usageOf,
} from "./agent-output.ts";
import type { AgentCli } from "./clis/cli.ts";
import type { Refusal, Transcript } from "./clis/transcript.ts";
import { prepareCommand } from "./command-line.ts";
import { emptyKeys, explainEmptyKeys } from "./empty-keys.ts";
import { type Agent, programOf, whyMissing } from "./find-agent.ts";
import type { Cap, GatewayState, Outage, Usage } from "./metering.ts";
import { ownNodeFor } from "./own-node.ts";
import { type ActivityListener, watchActivity } from "./watch-activity.ts";

const WATCH_MS = 300;
/** How long a CLI has to end by itself, and to report its cost, once the gateway has refused it. */
const AFTER_CAP_MS = 3000;

export interface AgentRequest {
  /** LOOP_DIR/prompt.md holds it already. */
  prompt: string;
  cwd: string;
  launcher: Launcher;
  loopDir: string;
  /** A folder for the agent's output. */
  outputDir: string;
  timeoutMs: number;
  signal: AbortSignal;
  /** For a CLI that has a dollar cap of its own. */
  budgetUsd?: number;
  /** A reviewer: the tools that write are removed. */
  readOnly?: boolean;
  isNetworkClosed?: boolean;
  /** The gateway that it calls, and the arguments that lead it there. */
  gateway?: GatewayState;
  lastArguments?: string[];
  onActivity?: ActivityListener;
}

export interface AgentRun extends Usage {
  ending: "finished" | "failed" | "cut-off";
  timedOut: boolean;
  /** The cap at which the gateway stopped it. */
  stoppedAt?: Cap;
  /** A model that it called, and for which the gateway has no price. */
  unlistedModel?: string;
  message: string;
  /** Both ends of what it printed. */
  log: string;
  /** Both ends of its activity, as text for people. Like `log`, it is not masked yet. */
  activity: string;
  durationMs: number;
  /** How it failed, such as "exited 1: out of memory". */
  complaint?: string;
  /** Why it could not work, or could not go on. `detail` gives the cause and the fix. */
  unavailable?: { kind: Refusal["kind"] | "missing"; detail: string };
}

export async function runAgent(agent: Agent, request: AgentRequest): Promise<AgentRun> {
  const { cli } = agent;
  const { stdout } = outputFiles(request.outputDir);
  removeOutput(request.outputDir);
  rmSync(usageFile(agent, request.loopDir), { force: true, recursive: true });
  // Asked first, because in the sandbox a missing program looks like one that failed.
  const { env, onDisk } = request.launcher;
  const program = findProgram(programOf(agent), env, request.cwd, onDisk);
  if (!program) return missing(whyMissing(agent));

  const node = agent.onOwnNode && ownNodeFor(onDisk(program));
  const record = new ActivityRecord();
  const onActivity: ActivityListener = (news) => {
    record.add(news);
    return request.onActivity?.(news);
  };
  const { exit, gaveUpOn } = await watchActivity(agent, request, onActivity, () =>
    runWatched(agent, node ? [...node, program] : [agent.name], request),
  );
  const log = readLog(request.outputDir);
  if (exit.how === "not-started") return missing(`${oneLine(log)}; check that ${programOf(agent)} runs by hand`);

  const transcript = readTranscript(agent, request.outputDir, request.loopDir);
  if (exit.code) cli?.readExitCode?.(exit.code, transcript);
  const { gateway, budgetUsd = Number.POSITIVE_INFINITY } = request;
  const { metered, outage } = gateway ?? {};
  // A CLI with a cap of its own stops before the gateway has to refuse it.
  const stoppedItself = gateway && transcript.cutOff && (transcript.costUsd ?? 0) >= budgetUsd;
  const stoppedAt = gateway?.stoppedAt ?? (stoppedItself ? "dollars" : undefined);
  // The CLI takes the gateway's 403 for a refused key.
  const refusal = stoppedAt ? undefined : (gaveUpOn ?? refusalThatEnded(exit, transcript, outage));
  const cutOff = !refusal && (transcript.cutOff || exit.how !== "exited" || !!stoppedAt);
  const isFree = refusal && !transcript.everAnswered && !metered?.calls;
  const lastWords = oneLine(transcript.error ?? (transcript.message || log).trim().split("\n").at(-1) ?? "");
  return {
    ending: cutOff ? "cut-off" : exit.code === 0 && !refusal ? "finished" : "failed",
    timedOut: exit.how === "timed-out",
    message: !cli && request.readOnly ? plainText(readEnd(stdout, LOG_BYTES) ?? "").trim() : transcript.message,
    log,
    activity: record.text(),
    ...(isFree ? { costUsd: 0, tokens: 0 } : usageOf(agent, transcript, metered)),
    stoppedAt,
    unlistedModel: metered?.unlistedModel,
    durationMs: exit.durationMs,
    complaint: exit.code && !stoppedAt ? `exited ${exit.code}${lastWords && `: ${lastWords}`}` : undefined,
    unavailable: cli &&
      refusal && {
        kind: refusal.kind,
        detail: explain(cli, refusal, emptyKeys(agent.spec, cli.provider, env), outage),
      },
  };
}

/** Left alone, some CLIs retry a refused call for minutes, so the output is watched while they run. */
async function runWatched(
  agent: Agent,
  start: string[],
  request: AgentRequest,
): Promise<{ exit: Exit; gaveUpOn?: Refusal }> {
  const { launcher } = request;
  const { argv, env, stdin } = prepareCommand(agent, {
    ...request,
    start,
    env: launcher.env,
    sandboxed: launcher.sandboxed,
  });
  const giveUp = new AbortController();
  let gaveUpOn: Refusal | undefined;
  let msAtCap = 0;
  const watch = setInterval(() => {
    if (request.gateway?.stoppedAt) msAtCap += WATCH_MS;
    else gaveUpOn ??= agent.cli && persistentRefusal(agent.cli, request.outputDir);
    if (gaveUpOn || msAtCap >= AFTER_CAP_MS) giveUp.abort();
  }, WATCH_MS);
  try {
    const exit = await launcher.run(argv, {
      ...outputFiles(request.outputDir),
      cwd: request.cwd,
      env,
      stdin,
      timeoutMs: request.timeoutMs,
      signal: AbortSignal.any([request.signal, giveUp.signal]),
    });
    return { exit, gaveUpOn };
  } finally {
    clearInterval(watch);
  }
}

function refusalThatEnded(exit: Exit, { refusal, everAnswered }: Transcript, outage?: Outage): Refusal | undefined {
  const hasFailed = !!exit.code || (exit.how === "timed-out" && !everAnswered);
  // Some CLIs take half an answer for a whole one, and exit with 0.
  if (outage && (hasFailed || (outage.isCertain && exit.how === "exited"))) return { kind: "outage", tries: 1 };
  return hasFailed ? refusal : undefined;
}

function explain({ provider, keys }: AgentCli, { kind, status }: Refusal, empty: string[], outage?: Outage): string {
  const answer = outage ? ` (${outage.cause})` : status ? ` (the model's API answered ${status})` : "";
  switch (kind) {
    case "key":
      if (empty.length > 0) return explainEmptyKeys(empty);
      return `${provider} has no key that works${answer}; set ${keys.join(" or ")}, or log in to ${provider}`;
    case "quota":
      return `${provider} is over its rate limit or quota${answer}; wait, raise the account's limit, or add a fallback`;
    case "outage":
      return `${provider} could not reach its model${answer}; try again later, or add a fallback`;
  }
}

function missing(detail: string): AgentRun {
  const nothing = { message: "", log: "", activity: "", costUsd: 0, tokens: 0, durationMs: 0 };
  return { ending: "failed", timedOut: false, ...nothing, unavailable: { kind: "missing", detail } };
}
