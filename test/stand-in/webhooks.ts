import { createHmac, randomUUID } from "node:crypto";
import { checkPayload } from "./events.ts";
import type { Delivery } from "./records.ts";
import { APP_ID, type State } from "./state.ts";

export const WEBHOOK_SECRET = "stand-in-webhook-secret";

const SUBSCRIBED = new Set([
  "issues",
  "issue_comment",
  "pull_request",
  "pull_request_review",
  "pull_request_review_comment",
  "check_run",
  "merge_group",
  "workflow_run",
]);

export interface DeliveryAttempt {
  id: number;
  guid: string;
  delivery: Delivery;
  deliveredAt: string;
  redelivery: boolean;
  /** 0 when the app could not be reached, or took over 10 s. */
  status: number;
}

/** Signs events and posts them to the app. As on GitHub, a failed delivery is not repeated unless someone asks. */
export class Webhooks {
  target: string | undefined;
  readonly attempts: DeliveryAttempt[] = [];
  private readonly state: State;
  private readonly inFlight = new Set<Promise<unknown>>();
  private readonly guids = new WeakMap<object, string>();

  constructor(state: State) {
    this.state = state;
    state.listeners.on("event", (delivery) => {
      if (this.target && state.settings.appInstalled && reachesApp(state, delivery)) void this.deliver(delivery);
    });
  }

  /** Resolves to the status of the app's answer. */
  deliver(delivery: Delivery): Promise<number> {
    if (!this.target) throw new Error("Webhooks have nowhere to go; call sendWebhooksTo(url) first.");
    checkPayload(this.state, delivery);
    const sending = this.send(this.target, delivery).finally(() => this.inFlight.delete(sending));
    this.inFlight.add(sending);
    return sending;
  }

  async settled(): Promise<void> {
    while (this.inFlight.size > 0) await Promise.all(this.inFlight);
  }

  private async send(target: string, delivery: Delivery): Promise<number> {
    const redelivery = this.guids.has(delivery.payload);
    const guid = this.guids.get(delivery.payload) ?? randomUUID();
    this.guids.set(delivery.payload, guid);
    const body = JSON.stringify(delivery.payload);
    const headers = {
      "content-type": "application/json",
      "x-github-event": delivery.name,
      "x-github-delivery": guid,
      "x-hub-signature-256": `sha256=${createHmac("sha256", WEBHOOK_SECRET).update(body).digest("hex")}`,
    };
    const status = await fetch(target, { method: "POST", headers, body, signal: AbortSignal.timeout(10_000) })
      .then((response) => response.arrayBuffer().then(() => response.status))
      .catch(() => 0);
    this.attempts.push({
      id: this.state.nextId(),
      guid,
      delivery,
      deliveredAt: this.state.timestamp(),
      redelivery,
      status,
    });
    return status;
  }
}

function reachesApp({ settings }: State, { name, payload }: Delivery): boolean {
  if (name === "merge_group" && !settings.appPermissions.merge_queues) return false;
  return SUBSCRIBED.has(name) && (payload.action !== "requested_action" || payload.check_run.app.id === APP_ID);
}
