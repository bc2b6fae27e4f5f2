import { getInput, getMultilineInput } from "@actions/core";
import { parseChoice, parseCount, parseDollars, validateSettings } from "../config/settings.ts";
import { UsageError } from "../model/errors.ts";
import { SANDBOX_MODES, type Settings } from "../model/loop.ts";

const PHASES = ["prepare", "work", "verify", "publish"] as const;

export interface Inputs {
  settings: Settings;
  number?: number;
  token: string;
  phase?: (typeof PHASES)[number];
  handover?: string;
}

const text = (name: string) => getInput(name) || undefined;

function parsed<T>(name: string, parse: (text: string, label: string) => T): T | undefined {
  const value = text(name);
  return value === undefined ? undefined : parse(value, `the input ${name}`);
}

export function readInputs(): Inputs {
  const token = text("token");
  if (!token) throw new UsageError("the input token is empty; leave it out to use the job's own token");
  const settings: Settings = {
    loop: text("loop"),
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
    phase: parsed("phase", parseChoice(PHASES)),
    handover: text("handover"),
    number: parsed("number", (value, label) => parseCount(value.replace(/^#/, ""), label)),
    token,
  };
}
