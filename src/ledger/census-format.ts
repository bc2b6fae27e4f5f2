import * as z from "zod";
import { IGNORED_TOTALS } from "../model/test-results.ts";

const testNames = z.array(z.string()).optional();
const testsByCheck = z.record(
  z.string(),
  z.object({ count: z.number(), names: testNames, failed: testNames, skipped: z.number().optional() }),
);

export const seenTestsSchema = z.object({ tree: z.string(), tests: testsByCheck });

/** Which tests the checks ran. It is stored beside `ledger.json`, as `census.json`. */
export const censusSchema = z.object({
  /** The checks that failed in the task's first baseline. */
  red: z.array(z.string()),
  /** The tests that must still run. */
  expected: testsByCheck,
  /** The commit of the base that `expected` was brought up to, once that is later than the task's start. */
  base: z.string().optional(),
  /** The tests that people have removed from the branch, or have approved the removal of. The base may still run them. */
  dropped: testsByCheck.optional(),
  /** The tests of our last run. One that is gone after a person's commit was removed by that person. */
  seen: seenTestsSchema.optional(),
  /** For each check, which failing totals the exit code ignored in the first baseline of its command `run`. */
  baselines: z.record(z.string(), z.object({ run: z.string(), ignored: z.enum(IGNORED_TOTALS) })).optional(),
});
