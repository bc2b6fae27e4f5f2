import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "probot";
import { isRateLimit, statusOf } from "../github/client.ts";
import { messageOf } from "../model/errors.ts";

/** GitHub gives up on a webhook after 10 s. */
const ANSWER_WITHIN_MS = 2000;
const RETRY_DELAYS_S = [1, 4, 15, 60, 240, 600];

/** Tracks and retries the work that webhooks have started. That work must be idempotent. */
export class InFlight {
  readonly #running = new Set<Promise<unknown>>();
  readonly #closing = new AbortController();

  /**
   * Settles when the webhook should be answered. It rejects if the work has failed by then, so that the delivery shows
   * as failed. Slower work continues after the answer, and is retried if it fails.
   */
  async run(log: Logger, work: () => Promise<unknown>): Promise<void> {
    let answered = false;
    log.info("accepted");
    const first = work();
    const withRetries = first
      .then(() => log.info("handled"))
      .catch((error) =>
        answered || isTransient(error)
          ? this.#retry(log, work, error)
          : log.error({ cause: messageOf(error) }, "given up"),
      )
      .finally(() => this.#running.delete(withRetries));
    this.#running.add(withRetries);
    await Promise.race([first, sleep(ANSWER_WITHIN_MS, undefined, { ref: false })]).catch((error) => {
      // Drop the error's HTTP status, which Probot would otherwise use for its own answer.
      throw new Error(messageOf(error));
    });
    answered = true;
  }

  /** Waits for all work to end. Work that is waiting for a retry gets its last try at once. */
  async finish(): Promise<void> {
    this.#closing.abort();
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  async #retry(log: Logger, work: () => Promise<unknown>, firstError: unknown): Promise<void> {
    const { signal } = this.#closing;
    let error = firstError;
    for (const pause of RETRY_DELAYS_S) {
      const seconds = Math.max(pause, rateLimitSeconds(error));
      log.warn({ cause: messageOf(error), seconds }, "failed, and will be tried again");
      // Each sleep gets its own signal, because Node warns when one signal has more than ten listeners.
      await sleep(seconds * 1000, undefined, { signal: AbortSignal.any([signal]) }).catch(() => {});
      try {
        await work();
        return log.info("handled");
      } catch (next) {
        error = next;
      }
      if (signal.aborted) break;
    }
    log.error({ cause: messageOf(error) }, "given up");
  }
}

function isTransient(error: unknown): boolean {
  const status = statusOf(error) ?? 0;
  return status >= 500 || rateLimitSeconds(error) > 0;
}

/** The seconds that a rate limit asks for, or 0 for any other error. */
function rateLimitSeconds(error: unknown): number {
  const headers = (error as { response?: { headers?: Record<string, string> } }).response?.headers ?? {};
  if (headers["retry-after"]) return Number(headers["retry-after"]) || 60;
  if (headers["x-ratelimit-remaining"] === "0")
    return Math.max(1, Number(headers["x-ratelimit-reset"]) - Date.now() / 1000 || 60);
  return isRateLimit(error) ? 60 : 0;
}
