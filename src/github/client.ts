import { setTimeout as sleep } from "node:timers/promises";
import type { Octokit } from "octokit";
import { messageOf } from "../model/errors.ts";

/** An authenticated API client, and the repository that it acts on. */
export interface GitHub {
  octokit: Pick<Octokit, "rest" | "paginate" | "graphql">;
  repo: { owner: string; repo: string };
}

export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number } | undefined)?.status;
}

/** Makes a `catch` handler that turns these HTTP statuses into undefined, and rethrows any other error. */
export function ignoreStatus(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (!statuses.includes(statusOf(error) ?? 0)) throw error;
  };
}

/** The same for a type of GraphQL error, which has no HTTP status. */
export function ignoreGraphqlError(type: string): (error: { errors?: { type?: string }[] }) => undefined {
  return (error) => {
    if (error.errors?.[0]?.type !== type) throw error;
  };
}

/** REST reports a rate limit with 403 or 429. GraphQL answers 200, with the error in the body. */
export function isRateLimit(error: unknown): boolean {
  return statusOf(error) === 429 || /rate limit/i.test(messageOf(error));
}

/** Request options for a probe: it fails at once, with no retry and no wait for a rate limit. */
export const FAIL_FAST = { request: { retries: 0, onRateLimit: "fail" } };

/** Request options for `createOnce`: Octokit waits out a rate limit, but never sends the request again by itself. */
export const NO_RESEND = { request: { retries: 0, onRateLimit: "wait-and-fail" } };

/**
 * Retries a request that is not idempotent. GitHub can report an error for a request that it did carry out, so after a
 * server error or a rate limit, `find` looks for the result before `create` is called again.
 */
export async function createOnce<T>(create: () => Promise<T>, find: () => Promise<T | undefined>): Promise<T> {
  for (let tried = 1; ; tried++) {
    try {
      return await create();
    } catch (error) {
      if (((statusOf(error) ?? 0) < 500 && !isRateLimit(error)) || tried === 8) throw error;
    }
    await sleep(100 * 2 ** tried);
    const found = await find();
    if (found !== undefined) return found;
  }
}
