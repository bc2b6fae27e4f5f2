import { createHash } from "node:crypto";
import type { Loop } from "../model/loop.ts";

/** Stands for all in a loop that decides a verdict, so that a second checker can tell whether it judges alike. */
export function rulesHash({ setup, beforeChecks, checks, review, protect, tests }: Loop): string {
  return createHash("sha256")
    .update(JSON.stringify([setup, beforeChecks, checks, review, protect, tests]))
    .digest("hex")
    .slice(0, 16);
}
