import type { Limits, Settings } from "../model/loop.ts";
import { HOUR, MINUTE, SECOND } from "./duration.ts";
import type { FoundLoop } from "./find-loop-file.ts";

export function resolveLimits({ file: { limits = {} }, locate }: FoundLoop, settings: Settings): Limits {
  const setAt = (key: keyof typeof limits) => (limits[key] === undefined ? undefined : locate(["limits", key]));
  return {
    attempts: settings.maxAttempts ?? limits.attempts ?? 3,
    attemptMs: settings.timeoutSeconds ? settings.timeoutSeconds * SECOND : (limits.attempt_time ?? 20 * MINUTE),
    roundMs: limits.round_time ?? 5 * HOUR,
    stall: limits.stall ?? 3,
    attemptUsd: limits.attempt_usd,
    taskUsd: settings.budgetUsd ?? limits.task_usd ?? 20,
    taskTokens: limits.task_tokens,
    setAt: { usd: settings.budgetUsd ? "budget-usd" : setAt("task_usd"), tokens: setAt("task_tokens") },
    rounds: limits.rounds ?? 10,
    ciRounds: limits.ci_rounds ?? 2,
    parallel: limits.parallel ?? 1,
    intervalMs: limits.interval ?? 0,
    backoff: limits.backoff ?? 1,
    maxIntervalMs: limits.max_interval ?? HOUR,
  };
}
