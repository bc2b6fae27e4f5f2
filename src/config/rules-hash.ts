import { createHash } from "node:crypto";
import type { RoundOrder } from "../ledger/begin-round.ts";
import type { Loop } from "../model/loop.ts";

/** Stands for all in a loop that decides a verdict, so that a second checker can tell whether it judges alike. */
function rulesHash({ setup, beforeChecks, checks, validators, review, protect, tests }: Loop): string {
  return createHash("sha256")
    .update(JSON.stringify([setup, beforeChecks, checks, validators, review, protect, tests]))
    .digest("hex")
    .slice(0, 16);
}

/** What a round records of the loop that it runs under. */
export function orderFor(kind: RoundOrder["kind"], loop: Loop, rulesFrom: string): RoundOrder {
  return { kind, loop: loop.name, rulesFrom, rules: rulesHash(loop), ciRounds: loop.limits.ciRounds };
}
