import type { Limits, Loop, Settings } from "../model/loop.ts";
import { HOUR, MINUTE, SECOND } from "./duration.ts";
import type { FoundLoop } from "./find-loop-file.ts";

/** `dayLimitFrom` is the loop file whose `day_usd` counts. */
export function resolveLimits(
  { file: { limits = {} }, locate }: FoundLoop,
  settings: Settings,
  escalations: Loop["escalations"],
  dayLimitFrom: FoundLoop | undefined,
): Limits {
  const dayUsd = dayLimitFrom?.file.limits?.day_usd;
  const daySetAt = dayUsd === undefined ? undefined : dayLimitFrom?.locate(["limits", "day_usd"]);
  const setAt = (key: keyof typeof limits) => (limits[key] === undefined ? undefined : locate(["limits", key]));
  return {
    attempts: settings.maxAttempts ?? limits.attempts ?? Math.max(3, ...escalations.map(({ after }) => after + 1)),
    attemptMs: settings.timeoutSeconds ? settings.timeoutSeconds * SECOND : (limits.attempt_time ?? 20 * MINUTE),
    roundMs: limits.round_time ?? 5 * HOUR,
    stall: limits.stall ?? 3,
    attemptUsd: limits.attempt_usd,
    taskUsd: settings.budgetUsd ?? limits.task_usd ?? 20,
    taskTokens: limits.task_tokens,
    dayUsd,
    setAt: { usd: settings.budgetUsd ? "budget-usd" : (setAt("task_usd") ?? daySetAt), tokens: setAt("task_tokens") },
    rounds: limits.rounds ?? 10,
    ciRounds: limits.ci_rounds ?? 2,
    parallel: limits.parallel ?? 1,
    intervalMs: limits.interval ?? 0,
    backoff: limits.backoff ?? 1,
    maxIntervalMs: limits.max_interval ?? HOUR,
  };
}
