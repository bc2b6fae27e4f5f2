import { setTimeout as sleep } from "node:timers/promises";
import type { Octokit } from "@octokit/core";
import { messageOf } from "../model/errors.ts";

/** One repository, as one identity. */
export interface GitHub {
  octokit: Pick<Octokit, "request" | "graphql">;
  repo: { owner: string; repo: string };
}

export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number } | undefined)?.status;
}

/** For `catch`: a 404 becomes undefined. */
export function unlessMissing(error: unknown): undefined {
  if (statusOf(error) !== 404) throw error;
}

/** REST answers 403 or 429, and GraphQL 200 with an error of its own. */
export function isRateLimit(error: unknown): boolean {
  return statusOf(error) === 429 || /rate limit/i.test(messageOf(error));
}

/** For a request whose answer is not worth a wait. */
export const IMPATIENT = { request: { retries: 0, onRateLimit: "fail" } };

/** For a request that would make a second of something if it were blindly sent again. */
export const ONCE = { request: { retries: 0, onRateLimit: "wait-and-fail" } };

/** GitHub can fail a request that it carried out. So after an unclear failure, look before sending it again. */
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

export async function allPages<T>(read: (page: { page: number; per_page: number }) => Promise<T[]>): Promise<T[]> {
  const items: T[] = [];
  for (let page = 1; ; page++) {
    const found = await read({ page, per_page: 100 });
    items.push(...found);
    if (found.length < 100) return items;
  }
}
