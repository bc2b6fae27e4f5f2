import type { Octokit } from "octokit";

// These requests need a client that is authenticated as the app itself, not as one of its installations.

/** The webhooks that never succeeded, oldest first. Every delivery of one webhook has the same `guid`. */
export async function failedDeliveries(app: Octokit, keepReading: () => boolean) {
  const succeeded = new Set<string>();
  const failed = new Map<string, number | bigint>();
  for await (const { data } of app.paginate.iterator(app.rest.apps.listWebhookDeliveries, { per_page: 100 })) {
    for (const { id, guid, status_code } of data) {
      if (status_code >= 200 && status_code < 400) succeeded.add(guid);
      else failed.set(guid, id);
    }
    if (!keepReading()) break;
  }
  return [...failed].filter(([guid]) => !succeeded.has(guid)).reverse();
}

export async function redeliver(app: Octokit, id: number | bigint): Promise<void> {
  // An id can be too large for a number. Octokit sends a bigint correctly, though this parameter's type omits it.
  await app.rest.apps.redeliverWebhookDelivery({ delivery_id: id as number });
}
