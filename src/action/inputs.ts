import { getInput, getMultilineInput } from "@actions/core";
import { parseChoice, parseCount, parseDollars, validateSettings } from "../config/settings.ts";
import { UsageError } from "../model/errors.ts";
import { SANDBOX_MODES, type Settings } from "../model/loop.ts";
import { botsIn } from "../task/github/requests/our-comments.ts";

const PHASES = ["prepare", "work", "verify", "publish"] as const;

export type Inputs = ReturnType<typeof readInputs>;

const text = (name: string) => getInput(name) || undefined;

function parsed<T>(name: string, parse: (text: string, label: string) => T): T | undefined {
  const value = text(name);
  return value === undefined ? undefined : parse(value, `the input ${name}`);
}

export function readInputs() {
  const settings: Settings = {
    loop: text("loop"),
    plan: text("plan"),
    agent: text("agent"),
    agentCommand: text("agent-command"),
    model: text("model"),
    checks: getMultilineInput("check").filter(Boolean),
    maxAttempts: parsed("max-attempts", parseCount),
    budgetUsd: parsed("budget-usd", parseDollars),
    sandbox: parsed("sandbox", parseChoice(SANDBOX_MODES)),
  };
  validateSettings(settings);
  return {
    settings,
    credentials: credentials(),
    number: parsed("number", (value, label) => parseCount(value.replace(/^#/, ""), label)),
    task: text("task") ?? "",
    taskKey: text("task-key"),
    bots: botsIn(getInput("bots")),
    branchPrefix: text("branch-prefix") ?? "loop/",
    signCommits: parsed("sign-commits", parseChoice(["true", "false"])) === "true",
    quiet: parsed("quiet", parseChoice(["true", "false"])) === "true",
    workingDirectory: text("working-directory") ?? ".",
    phase: parsed("phase", parseChoice(PHASES)),
    handover: text("handover"),
  };
}

function credentials(): { token: string } | { clientId: string; privateKey: string } {
  const [token, clientId, privateKey] = [text("token"), text("client-id"), text("private-key")];
  if (clientId && privateKey) return { clientId, privateKey };
  if (clientId || privateKey)
    throw new UsageError(
      "only one of the inputs client-id and private-key has a value; set both, and check the secret's name",
    );
  if (!token) throw new UsageError("the input token is empty; leave it out to use the job's own token");
  return { token };
}
