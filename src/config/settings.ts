import { UsageError } from "../model/errors.ts";
import type { Settings } from "../model/loop.ts";
import { MAX_DURATION_MS, SECOND } from "./duration.ts";
import { quoted } from "./suggest.ts";

const MAX_SECONDS = MAX_DURATION_MS / SECOND;

/** Parses a positive whole number. `label` names the flag or input in the error message. */
export function parseCount(text: string, label: string): number {
  const count = /^\d+$/.test(text.trim()) ? Number(text) : 0;
  if (count >= 1 && Number.isSafeInteger(count)) return count;
  throw new UsageError(`${label}: expected a positive whole number such as 3, not ${quoted(text)}`);
}

/** Parses a time limit in seconds, up to the longest delay that setTimeout supports. */
export function parseSeconds(text: string, label: string): number {
  const seconds = parseCount(text, label);
  if (seconds <= MAX_SECONDS) return seconds;
  throw new UsageError(`${label}: expected at most ${MAX_SECONDS} seconds (24 days), not ${seconds}`);
}

export const EXPECTED_DOLLARS = "expected dollars such as 5 or 0.50";

/** Reads `5`, `$5` and `5 USD`. A comma is refused, since it could separate either decimals or thousands. */
export function dollarsIn(text: string): number | undefined {
  const amount = /^(?:US)?\$?\s*(\d+(?:\.\d+)?|\.\d+)\s*(?:\$|usd|dollars?)?$/i.exec(text.trim())?.[1];
  // JSON would store Infinity as null, which damages the ledger.
  return Number.isFinite(Number(amount)) ? Number(amount) : undefined;
}

export function parseDollars(text: string, label: string): number {
  const amount = dollarsIn(text);
  if (amount) return amount;
  throw new UsageError(`${label}: ${EXPECTED_DOLLARS}, above zero, not ${quoted(text)}`);
}

export function parseChoice<T extends string>(choices: readonly T[]): (text: string, label: string) => T {
  return (text, label) => {
    const choice = choices.find((known) => known === text.trim().toLowerCase());
    if (choice) return choice;
    throw new UsageError(`${label}: expected one of ${choices.join(", ")}, not ${quoted(text)}`);
  };
}

/** The settings that a task can be resumed with. One that is undefined stays as it was. */
export type SettingsChange = Omit<Settings, "loop" | "plan" | "sandbox">;

/** Lays `change` over a task's settings. If those name no agent, `lastAgent` tells which one has been running. */
export function changedSettings(stored: Settings, change: SettingsChange, lastAgent: string | undefined): Settings {
  const given = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
  if (change.agent === undefined && change.agentCommand === undefined) {
    if (change.model === undefined || stored.agentCommand === undefined) return { ...stored, ...given };
    throw new UsageError(
      "--model: this task's agent is a command, which takes no model; add --agent, or put the model in a new --agent-command",
    );
  }
  const { agent, agentCommand, model, ...rest } = stored;
  const nameOf = (name: string | undefined) => name?.trim().toLowerCase();
  const isSameAgent =
    change.agent !== undefined && agentCommand === undefined && nameOf(change.agent) === nameOf(agent ?? lastAgent);
  // One agent's model means nothing to another.
  return { ...rest, ...(isSameAgent && { model }), ...given };
}

/** Error messages name a setting without dashes, so that they fit both the CLI's flag and the action's input. */
export function validateSettings(settings: Settings): void {
  if (settings.agent !== undefined && settings.agentCommand !== undefined) {
    throw new UsageError("agent and agent-command are both set; keep one");
  }
  if (settings.model?.trim() === "") throw new UsageError("model: it is blank; expected a name such as sonnet");
  if (settings.plan?.trim() === "")
    throw new UsageError('plan: it is blank; expected a file such as tasks.md, or "issue"');
  if (settings.checks?.some((command) => command.trim() === "")) {
    throw new UsageError('check: it is blank; expected a command such as "npm test"');
  }
  if (settings.maxAttempts !== undefined) parseCount(String(settings.maxAttempts), "max-attempts");
  if (settings.timeoutSeconds !== undefined) parseSeconds(String(settings.timeoutSeconds), "timeout-seconds");
}
