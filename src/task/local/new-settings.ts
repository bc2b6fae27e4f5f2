import { join } from "node:path";
import { findAgents } from "../../agents/find-agent.ts";
import { loadLoop } from "../../config/load-loop.ts";
import { changedSettings, type SettingsChange } from "../../config/settings.ts";
import { filesAt } from "../../git/project-files.ts";
import type { Change } from "../../ledger/changes.ts";
import type { Ledger } from "../../ledger/format.ts";
import { currentRound, lastRoundWithAttempts, unfinishedRound } from "../../ledger/queries.ts";
import type { Settings } from "../../model/loop.ts";
import type { Environment } from "../../process/environment.ts";
import { REPLACED } from "../../round/rules/stage.ts";
import type { LocalTask } from "./local-task.ts";
import { localRules } from "./rules.ts";

/** What `resume`'s flags do to a task. */
export interface NewSettings {
  settings: Settings;
  hasOtherChecks: boolean;
  /** Whether a flag names the agent or its model. */
  hasOtherAgent: boolean;
}

/** Throws if the loop refuses the new settings, or their agent is not installed. It records nothing. */
export async function newSettings(
  { store: { repo, ledger }, record }: LocalTask,
  flags: SettingsChange,
  env: Environment,
): Promise<NewSettings> {
  const { directory, settings: stored } = ledger.task;
  const settings = changedSettings(stored, flags, lastRoundWithAttempts(ledger)?.attempts[0]?.agent);
  const namesAgent = (flags.agent ?? flags.agentCommand) !== undefined;
  const hasOtherAgent = namesAgent || flags.model !== undefined;
  if (hasOtherAgent || flags.checks) {
    const { tree } = await localRules(repo, ledger, record.initFiles);
    const files = filesAt(repo, tree, directory);
    const loop = await loadLoop(files, { ...settings, loop: currentRound(ledger).loop });
    // Only the agent that was named counts here. A fallback that is installed must not hide that it is missing.
    if (namesAgent) findAgents([loop.agent], env, join(repo.root, directory), true);
  }
  const hasOtherChecks = JSON.stringify(settings.checks) !== JSON.stringify(stored.checks);
  return { settings, hasOtherChecks, hasOtherAgent };
}

export function applySettings(ledger: Ledger, { settings, hasOtherChecks, hasOtherAgent }: NewSettings): Change[] {
  const changes: Change[] = [{ type: "task-updated", task: { settings } }];
  // New checks need a new round, so that no old verdict counts for them. So does a new agent, or `escalate` would count
  // the old agent's failures and pass over the new one.
  if (unfinishedRound(ledger) && (hasOtherChecks || hasOtherAgent))
    changes.push({ type: "round-ended", conclusion: REPLACED });
  // A new check may have an old one's name. The next baseline counts its tests on the code from before the task.
  if (hasOtherChecks) changes.push({ type: "census-changed", census: undefined });
  return changes;
}
