import { setTimeout as sleep } from "node:timers/promises";
import { Octokit } from "@octokit/core";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import Bottleneck from "bottleneck/light.js";
import { type GitHub, statusOf } from "./client.ts";

export interface Connection {
  apiUrl: string;
  graphqlUrl: string;
  repo: GitHub["repo"];
  /** Given a token that was refused, it returns a new one if it can make one. */
  token(refused?: string): Promise<string>;
}

const LONGEST_WAIT_S = 15 * 60;

/** Whether the plugin should wait and send the request again. One that is sent `ONCE` is for its caller to repeat. */
async function waitAndRetry(seconds: number, options: { request?: object }, _octokit: unknown, retries: number) {
  const { onRateLimit } = (options.request ?? {}) as { onRateLimit?: string };
  if (seconds > LONGEST_WAIT_S || retries >= 10) return false;
  if (onRateLimit === "wait-and-fail") await sleep(seconds * 1000);
  return onRateLimit === undefined;
}

export function connect({ apiUrl, graphqlUrl, repo, token }: Connection): GitHub {
  // A round writes far less than GitHub's 80 a minute, so the plugin's pause of 1 to 3 s between writes buys nothing.
  const unspaced = () => new Bottleneck.Group({ maxConcurrent: 1 });
  const octokit = new (Octokit.plugin(throttling, retry))({
    baseUrl: apiUrl,
    userAgent: "untilgreen",
    retry: { retries: 6, retryAfterBaseValue: 200, doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] },
    throttle: {
      onRateLimit: waitAndRetry,
      onSecondaryRateLimit: waitAndRetry,
      write: unspaced(),
      notifications: unspaced(),
    },
  });
  octokit.hook.wrap("request", async (send, options) => {
    const sendWith = (key: string) => {
      // "bearer" serves tokens and an app's JWT alike.
      options.headers.authorization = `bearer ${key}`;
      return send(options);
    };
    const first = await token();
    try {
      return await sendWith(first);
    } catch (error) {
      const second = statusOf(error) === 401 ? await token(first) : first;
      if (second === first) throw error;
      return sendWith(second);
    }
  });
  const graphql = octokit.graphql.defaults({ baseUrl: graphqlUrl.replace(/\/graphql\/?$/, "") });
  return { octokit: { request: octokit.request, graphql }, repo };
}
