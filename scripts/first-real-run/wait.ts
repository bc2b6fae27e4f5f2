import { setTimeout as sleep } from "node:timers/promises";
import { duration } from "../../src/text/format.ts";

/** Well above the minute or two that a job takes to be queued and to run. */
const USUAL_LIMIT_MS = 10 * 60_000;

type Look<T> = () => Promise<T | undefined | false>;

/** Looks until there is a result, less and less often. Returns undefined if there is none within the limit. */
export async function poll<T>(look: Look<T>, limitMs: number): Promise<T | undefined> {
  const start = Date.now();
  for (;;) {
    const result = await look();
    const waited = Date.now() - start;
    if (result || waited >= limitMs) return result || undefined;
    await sleep(Math.min(100 + waited / 10, 5000));
  }
}

/** As `poll`, but throws at the limit. `what` completes "waited for". */
export async function waitFor<T>(what: string, look: Look<T>, limitMs = USUAL_LIMIT_MS): Promise<T> {
  const result = await poll(look, limitMs);
  if (result) return result;
  throw new Error(`waited ${duration(limitMs)} for ${what}; the scratch repository's Actions tab may say why`);
}
