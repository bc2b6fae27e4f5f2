import { createHash } from "node:crypto";
import type { Loop } from "../model/loop.ts";

/** A hash of the parts of a loop that decide a verdict. Two runs with the same hash judge a tree alike. */
export function rulesHash({ setup, beforeChecks, checks, validators, review, protect, tests, network }: Loop): string {
  // A loop without the key keeps the hash that its ledgers already hold.
  const closed = network ? [network] : [];
  return createHash("sha256")
    .update(JSON.stringify([setup, beforeChecks, checks, validators, review, protect, tests, ...closed]))
    .digest("hex")
    .slice(0, 16);
}
