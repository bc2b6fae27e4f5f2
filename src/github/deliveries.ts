import type { GitHub } from "./client.ts";

/** Signed in as the app itself, not as an installation. */
type App = GitHub["octokit"];

interface Delivery {
  id: number | bigint;
  /** All tries of one webhook share it. */
  guid: string;
}

/** The webhooks of which no try has succeeded, oldest first. GitHub keeps three days of them. */
export async function failedDeliveries(app: App, isWanted: () => boolean): Promise<Delivery[]> {
  const succeeded = new Set<string>();
  const failed = new Map<string, Delivery>();
  let cursor: string | undefined;
  do {
    const { data, headers } = await app.request("GET /app/hook/deliveries", { per_page: 100, cursor });
    for (const { id, guid, status_code } of data) {
      if (status_code >= 200 && status_code < 400) succeeded.add(guid);
      else failed.set(guid, { id, guid });
    }
    const next = /<([^>]+)>; rel="next"/.exec(headers.link ?? "")?.[1];
    cursor = (next && new URL(next).searchParams.get("cursor")) || undefined;
  } while (cursor && isWanted());
  return [...failed.values()].filter(({ guid }) => !succeeded.has(guid)).reverse();
}

export async function redeliver(app: App, id: Delivery["id"]): Promise<void> {
  // These ids can be too large for a number.
  await app.request(`POST /app/hook/deliveries/${id}/attempts`);
}
