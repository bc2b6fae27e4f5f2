import type { Metered } from "../agents/metering.ts";

/** The pause before each save doubles from the first to the longest, since on GitHub each one is a push. */
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;

interface Records {
  /** Writes to this machine's disk, at once. That outlasts a kill. */
  note(total: Metered): void;
  /** Stores the ledger, now and then. On GitHub, that outlasts the loss of the runner. */
  save(total: Metered): Promise<void>;
}

/**
 * Records what an agent spends while `run` runs. A failure to record is ignored: the agent's work is worth more, and
 * the total is recorded again when it ends.
 */
export async function recordingSpend<T>(
  { note, save }: Records,
  run: (onSpend: (total: Metered) => void) => Promise<T>,
): Promise<T> {
  let latest: Metered;
  let pauseMs = FIRST_PAUSE_MS;
  let timer: NodeJS.Timeout | undefined;
  let saving = Promise.resolve();
  let hasEnded = false;

  function saveLatest(): void {
    timer = undefined;
    pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS);
    saving = saving.then(() => (hasEnded ? undefined : save(latest))).catch(() => {});
  }

  try {
    return await run((total) => {
      latest = total;
      timer ??= setTimeout(saveLatest, pauseMs);
      try {
        note(total);
      } catch {
        // The disk may be full.
      }
    });
  } finally {
    hasEnded = true;
    clearTimeout(timer);
    await saving;
  }
}
