import { loopChecks } from "../../ledger/queries.ts";
import { countsAsPassed, isBad } from "../../model/verdict.ts";
import { listOf } from "../../text/format.ts";
import type { CheckRun } from "../run-check.ts";
import { fails, passes, type ValidatorInput } from "./contract.ts";

/** Runs nothing itself: the project's checks ran as the loop's own, with their census and excerpts. */
export async function runTests(_input: ValidatorInput, earlier: readonly CheckRun[]) {
  const ordinary = loopChecks(earlier);
  const required = ordinary.filter((run) => run.required);
  const deciding = required.length > 0 ? required : ordinary;
  const bad = deciding.filter((run) => isBad(run) && !run.excused).map(({ name }) => name);
  const passed = deciding.filter(countsAsPassed).map(({ name }) => name);
  if (bad.length > 0) return { tests_pass: fails(`${listOf(bad)} did not pass`) };
  return {
    tests_pass: passed.length > 0 ? passes(`${listOf(passed)} passed`) : fails("none of the project's checks ran"),
  };
}
