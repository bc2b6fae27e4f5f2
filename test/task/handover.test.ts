import { expect, test } from "vitest";
import { Handover } from "../../src/task/handover.ts";
import { scratchFolder } from "../support/scratch.ts";

test("a file with too many faults for the schema to list counts as damaged", () => {
  const verdict = { round: { attempts: [{ checks: Array(400_000).fill(0) }] } };
  const handover = new Handover(scratchFolder({ "verify/verdict.json": JSON.stringify(verdict) }));
  expect(handover.readVerification()).toBeUndefined();
});
