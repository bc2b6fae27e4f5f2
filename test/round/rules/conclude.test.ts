import { expect, test } from "vitest";
import type { Ledger } from "../../../src/ledger/format.ts";
import type { Outcome } from "../../../src/model/outcome.ts";
import { conclude } from "../../../src/round/rules/conclude.ts";
import {
  attempt,
  check,
  ended,
  GREEN,
  type LoopParts,
  ledgerOf,
  loopOf,
  planOf,
  RED,
  round,
  TWO_SKILLS,
  WITH_PLAN,
  WITH_REVIEWER,
} from "../../support/ledger-of.ts";

const loopNamed = (name: string, more = {}) => ({ name, requiresBase: false, ...more });
const saying = (words: string) => expect.stringContaining(words);
const reason = "it ended";

const fixedRound = round(RED, [attempt("a", GREEN)]);
const fixed = ledgerOf(fixedRound);
const warned = ledgerOf(round(RED, [attempt("a", [...GREEN, check("lint", "failed", { required: false })])]));
const halfDone = ledgerOf(fixedRound, planOf({ closed: "proven" }, {}));
const verifying = round(GREEN, [], { kind: "verify" });
const pushedAfter = (outcome: Outcome, checks = GREEN) =>
  ledgerOf([round(RED, [attempt("a", checks)], ended(outcome, "a")), verifying], { head: "b" });
const circled = round(GREEN, [], ended("passed", "start", { next: { loop: "fix" } }));

test.each<[string, Ledger, LoopParts, Outcome, object]>([
  ["a pass stands", fixed, {}, "passed", { outcome: "passed", reason }],
  ["a failure stands", fixed, {}, "max_attempts", { outcome: "max_attempts", reason }],
  [
    "a human gate holds a pass",
    fixed,
    { humanGate: true },
    "passed",
    { outcome: "needs_approval", reason: saying("human_gate") },
  ],
  [
    "a human gate does not hold a push after its approval",
    pushedAfter("passed"),
    { humanGate: true },
    "passed",
    { outcome: "passed", reason },
  ],
  [
    "a push does not get past a human gate",
    pushedAfter("needs_approval"),
    { humanGate: true },
    "passed",
    { outcome: "needs_approval", reason: saying("human_gate") },
  ],
  [
    "a push does not get past the reviewer",
    pushedAfter("max_attempts"),
    WITH_REVIEWER,
    "passed",
    { outcome: "failed", reason: saying("reviewer") },
  ],
  [
    "a push after the reviewer's approval passes",
    pushedAfter("passed", [...GREEN, check("review", "passed")]),
    WITH_REVIEWER,
    "passed",
    { outcome: "passed", reason },
  ],
  [
    "a human gate waits after a skill",
    fixed,
    { humanGate: true, skills: TWO_SKILLS },
    "in_progress",
    { outcome: "needs_approval", reason: saying("human_gate"), next: { loop: "fix", skill: 1 }, partway: true },
  ],
  [
    "on_success names the next loop",
    fixed,
    { next: { success: loopNamed("docs") } },
    "passed",
    { outcome: "passed", reason, next: { loop: "docs" } },
  ],
  [
    "on_warning comes before on_success",
    warned,
    { warnOnOptionalFailure: true, next: { success: loopNamed("docs"), warning: loopNamed("tidy") } },
    "passed",
    { outcome: "passed", reason: saying("optional lint failed"), next: { loop: "tidy" } },
  ],
  [
    "on_failure names the next loop",
    fixed,
    { next: { failure: loopNamed("rescue") } },
    "stalled",
    { outcome: "stalled", reason, next: { loop: "rescue" } },
  ],
  [
    "a failed push starts no other loop",
    pushedAfter("passed"),
    { next: { failure: loopNamed("rescue") } },
    "failed",
    { outcome: "failed", reason },
  ],
  [
    "a failure can end the task",
    fixed,
    { failureEndsTask: true },
    "stalled",
    { outcome: "stalled", reason: saying("ends the task"), final: true },
  ],
  [
    "a next loop that cannot load keeps the work from passing",
    fixed,
    { next: { success: loopNamed("docs", { problem: "unknown loop" }) } },
    "passed",
    { outcome: "in_progress", reason: saying("docs cannot start: unknown loop"), blocked: { loop: "docs" } },
  ],
  [
    "a hold is still shown before a next loop that cannot load",
    fixed,
    { next: { success: loopNamed("docs", { problem: "unknown loop" }) } },
    "needs_approval",
    { outcome: "needs_approval", reason: saying("docs cannot start"), blocked: { loop: "docs" } },
  ],
  [
    "a hold is still shown in the task's last round",
    fixed,
    { next: { success: loopNamed("docs") }, limits: { rounds: 1 } },
    "needs_approval",
    { outcome: "needs_approval", reason, next: { loop: "docs" } },
  ],
  [
    "a next loop that needs the base branch does not start",
    fixed,
    { next: { success: loopNamed("spec", { requiresBase: true }) } },
    "passed",
    { outcome: "passed", reason: saying("must start from the base branch") },
  ],
  [
    "a chain ends with the task's rounds",
    fixed,
    { next: { success: loopNamed("docs") }, limits: { rounds: 1 } },
    "passed",
    { outcome: "over_budget", reason: saying("limits.rounds"), limit: "rounds", blocked: { loop: "docs" } },
  ],
  [
    "a chain that circles with no agent ends too",
    ledgerOf([circled, circled, round(GREEN)]),
    { next: { success: loopNamed("fix") }, limits: { rounds: 2 } },
    "passed",
    { outcome: "over_budget", reason: saying("limits.rounds"), limit: "rounds", blocked: { loop: "fix" } },
  ],
  [
    "open items go on in the next round",
    halfDone,
    WITH_PLAN,
    "in_progress",
    { outcome: "in_progress", reason, next: { loop: "fix" } },
  ],
  [
    "open items go on after a timeout",
    halfDone,
    WITH_PLAN,
    "timeout",
    { outcome: "timeout", reason: saying("1 of 2 items"), next: { loop: "fix" } },
  ],
  [
    "a timeout with no attempt does not repeat",
    ledgerOf(round(GREEN), planOf({})),
    WITH_PLAN,
    "timeout",
    { outcome: "timeout", reason },
  ],
  [
    "another loop's pass does not finish the plan",
    halfDone,
    {},
    "passed",
    { outcome: "in_progress", reason: saying("1 of 2 items") },
  ],
])("%s", (_, ledger, loop, outcome, expected) => {
  expect(conclude(ledger, loopOf(loop), { outcome, reason })).toEqual(expected);
});

test("an interrupted round starts no other loop", () => {
  const ending = { outcome: "failed", reason, interrupted: true } as const;
  expect(conclude(fixed, loopOf({ next: { failure: loopNamed("rescue") } }), ending)).toEqual(ending);
});
