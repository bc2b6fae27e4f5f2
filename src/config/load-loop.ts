import type { Loop, ProjectFiles, Settings } from "../model/loop.ts";
import { HOUR, MINUTE, SECOND } from "./duration.ts";
import { DEFAULT_LOOP, findLoopFile } from "./find-loop-file.ts";
import { resolveAgent } from "./resolve-agent.ts";
import { resolveChecks } from "./resolve-checks.ts";
import { validateSettings } from "./settings.ts";

/** The loop file with the settings laid over it and the defaults filled in. Bad input throws a UsageError. */
export async function loadLoop(files: ProjectFiles, settings: Settings): Promise<Loop> {
  validateSettings(settings);
  const name = settings.loop ?? DEFAULT_LOOP;
  const found = await findLoopFile(files, name);
  const agent = resolveAgent(found, settings);
  const { checks, setup: detectedSetup } = await resolveChecks(files, found, settings);
  const { file } = found;
  const { limits = {} } = file;
  return {
    name,
    goal: file.goal_state,
    agent,
    setup: file.setup ?? detectedSetup,
    checks,
    limits: {
      attempts: settings.maxAttempts ?? limits.attempts ?? 3,
      attemptMs: settings.timeoutSeconds ? settings.timeoutSeconds * SECOND : (limits.attempt_time ?? 20 * MINUTE),
      roundMs: limits.round_time ?? 5 * HOUR,
    },
  };
}
