import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "probot";
import { isRateLimit, statusOf } from "../github/client.ts";
import { messageOf } from "../model/errors.ts";

/** GitHub gives up on a webhook after 10 s. */
const ANSWER_WITHIN_MS = 2000;
const PAUSES_S = [1, 4, 15, 60, 240, 600];

/** The work that webhooks have started. All of it can be repeated without harm. */
export class InFlight {
  readonly #running = new Set<Promise<unknown>>();
  readonly #closing = new AbortController();

  /**
   * Settles when the webhook should be answered. A failure by then is thrown, so that the delivery shows as failed.
   * Slow work goes on behind the answer, and is tried again if it fails.
   */
  async run(log: Logger, work: () => Promise<void>): Promise<void> {
    let answered = false;
    log.info("accepted");
    const first = work();
    const whole = first
      .then(() => log.info("handled"))
      .catch((error) =>
        answered || mayPass(error) ? this.#retry(log, work, error) : log.error({ cause: messageOf(error) }, "given up"),
      )
      .finally(() => this.#running.delete(whole));
    this.#running.add(whole);
    await Promise.race([first, sleep(ANSWER_WITHIN_MS, undefined, { ref: false })]).catch((error) => {
      // Probot would answer with the status of GitHub's own refusal.
      throw new Error(messageOf(error));
    });
    answered = true;
  }

  /** Waits for all of it. What is waiting for another try gets its last one now. */
  async finish(): Promise<void> {
    this.#closing.abort();
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  async #retry(log: Logger, work: () => Promise<void>, firstError: unknown): Promise<void> {
    const { signal } = this.#closing;
    let error = firstError;
    for (const pause of PAUSES_S) {
      const seconds = Math.max(pause, askedPause(error));
      log.warn({ cause: messageOf(error), seconds }, "failed, and will be tried again");
      // A signal of its own, since Node warns of more than ten listeners on one.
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

function mayPass(error: unknown): boolean {
  const status = statusOf(error) ?? 0;
  return status >= 500 || askedPause(error) > 0;
}

/** The seconds that a rate limit asks for, or 0 for any other error. */
function askedPause(error: unknown): number {
  const headers = (error as { response?: { headers?: Record<string, string> } }).response?.headers ?? {};
  if (headers["retry-after"]) return Number(headers["retry-after"]) || 60;
  if (headers["x-ratelimit-remaining"] === "0")
    return Math.max(1, Number(headers["x-ratelimit-reset"]) - Date.now() / 1000 || 60);
  return isRateLimit(error) ? 60 : 0;
}
