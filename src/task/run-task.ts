import { accept } from "../round/rules/accept.ts";
import type { Host } from "./host.ts";
import { prepare } from "./prepare.ts";
import { publish } from "./publish.ts";
import { verify } from "./verify.ts";
import { work } from "./work.ts";

/**
 * Runs the round that somebody has asked for, and any round that must follow it at once. The host is a laptop or a
 * GitHub job. Split jobs (split/jobs.ts) take one step each, with a hand-over between them.
 */
export async function runTask<Result>(host: Host<Result>): Promise<Result> {
  for (;;) {
    // 1. Load the loop file, and record a new round in the ledger.
    const order = await prepare(host);
    if (!order) return host.result();

    // 2. Run the agent and the checks, until the checks are green or a limit is reached.
    const submission = await work(order, host);

    // 3. Check a reported success again in a fresh checkout, unless this process did the work itself.
    const verification = await verify(order, submission, host);

    // 4. Decide the outcome, store it, and tell people.
    const changes = accept(order.store.ledger, order.loop, submission, verification);
    await publish(order, changes, host);
  }
}
