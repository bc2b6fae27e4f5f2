import { createHash } from "node:crypto";
import type { Loop } from "../model/loop.ts";

/** A hash of the parts of a loop that decide a verdict. Two runs with the same hash judge a tree alike. */
export function rulesHash({ setup, beforeChecks, checks, validators, review, protect, tests }: Loop): string {
  return createHash("sha256")
    .update(JSON.stringify([setup, beforeChecks, checks, validators, review, protect, tests]))
    .digest("hex")
    .slice(0, 16);
}
