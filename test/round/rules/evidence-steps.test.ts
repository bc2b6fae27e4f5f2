import { describe, expect, test } from "vitest";
import { splitAdditions, withAdditions } from "../../../src/ledger/additions.ts";
import { apply } from "../../../src/ledger/apply.ts";
import { awaitsApproval } from "../../../src/ledger/queries.ts";
import { accept } from "../../../src/round/rules/accept.ts";
import { nextStep } from "../../../src/round/rules/next-step.ts";
import { verdictsToReuse } from "../../../src/round/rules/reuse-baseline.ts";
import {
  attempt,
  check,
  confirmed,
  ended,
  GREEN,
  ledgerOf,
  loopOf,
  RED,
  round,
  WITH_REVIEWER,
} from "../../support/ledger-of.ts";

const NOTHING = { tests: [], testCount: 0, knownFailures: [], flaky: [] };
const UNPROVEN = { ...confirmed(), evidence: NOTHING };
const PROVEN = { ...confirmed(), evidence: { ...NOTHING, provenBy: "new-tests" } } as const;
const againstBase = { knownTests: ["net"], knownCount: 1, newTests: [], isAllKnown: true };
const KNOWN = [check("test", "failed", { againstBase })];
const ONE = { limits: { attempts: 1 } };
const FIRST = { tests: { ...loopOf().tests, first: true } } as const;

function stepOf(ledger, parts = {}): string {
  const step = nextStep(ledger, loopOf(parts));
  return step.kind === "stop" ? step.outcome : step.kind;
}

const crashed = (confirmation, changedFiles = 1) =>
  attempt("a", GREEN, { confirmation, work: { ending: "failed", changedFiles } });
const wrote = (tests?: string[]) =>
  attempt("t", tests ? RED : GREEN, { writesTests: true, firstTests: tests && { tests, files: [] } });
const offered = attempt("a", KNOWN, { confirmation: confirmed("known") });

test.each([
  ["a crash, unproven", "attempt", round(GREEN, [crashed(UNPROVEN)]), {}],
  ["a crash, proven", "pass", round(GREEN, [crashed(PROVEN)]), {}],
  ["a crash, unproven though the baseline was red", "attempt", round(RED, [crashed(UNPROVEN)]), {}],
  ["a crash with no attempt left", "pass", round(GREEN, [crashed(UNPROVEN)]), ONE],
  ["a crash, and then no further change", "pass", round(GREEN, [crashed(UNPROVEN), crashed(UNPROVEN, 0)]), {}],

  ["only known failures", "attempt", round(KNOWN, [attempt("a", KNOWN)]), {}],
  ["only known failures at the limit", "confirm", round(KNOWN, [attempt("a", KNOWN)]), ONE],
  ["those, with nothing changed", "max_attempts", round(KNOWN, [attempt("start", KNOWN)]), ONE],
  [
    "those, before another stage",
    "max_attempts",
    round(KNOWN, [attempt("a", KNOWN)]),
    { ...ONE, next: { success: { name: "b" } } },
  ],
  ["those, confirmed", "max_attempts", round(KNOWN, [offered]), ONE],
  ["those, confirmed, with a reviewer", "review", round(KNOWN, [offered]), { ...ONE, ...WITH_REVIEWER }],
  [
    "a hold on known failures",
    "needs_approval",
    round(KNOWN, [attempt("a", GREEN, { confirmation: confirmed("known") })]),
    {},
  ],
  [
    "one that proof would lift",
    "attempt",
    round(KNOWN, [attempt("a", GREEN, { confirmation: confirmed("unproven") })]),
    {},
  ],

  ["first tests that pass", "attempt", round(GREEN, [wrote()]), FIRST],
  ["those, at the limit", "max_attempts", round(GREEN, [wrote()]), { ...FIRST, ...ONE }],
  [
    "first tests that fail, with one attempt for each step",
    "attempt",
    round(GREEN, [wrote(["mul"])]),
    { ...FIRST, ...ONE },
  ],
  ["first tests that were made to pass", "confirm", round(GREEN, [wrote(["mul"]), attempt("a", GREEN)]), FIRST],
  ["tests.first, switched on after the code was written", "confirm", round(GREEN, [attempt("a", GREEN)]), FIRST],
])("after %s: %s", (_, expected, one, loop) => expect(stepOf(ledgerOf(one), loop)).toBe(expected));

test.each([
  ["without a reviewer", {}, true],
  ["that its reviewer has not seen", WITH_REVIEWER, false],
])("a round at its limit %s can be approved: %s", (_, parts, expected) => {
  const ledger = ledgerOf(round(KNOWN, [offered]));
  const candidates = [{ item: 0, state: "merged", ending: { outcome: "over_budget", reason: "spent" } }];
  const changes = accept(ledger, loopOf(parts), {
    from: "this-process",
    candidates,
    tree: "a",
    changed: true,
    undone: [],
  });
  expect(awaitsApproval(apply(ledger, ...changes))).toBe(expected);
});

describe("the baseline is skipped", () => {
  const feedback = [{ by: "alice", text: "Rename it" }];
  const passed = (checks = GREEN) => round(GREEN, [attempt("a", checks)], ended("passed", "a"));
  const census = { red: [], expected: {}, baselines: {} };
  test.each([
    ["for feedback after a pass", true, passed(), { feedback }, {}],
    ["with no feedback", false, passed(), {}, {}],
    ["for a CI round", false, passed(), { feedback, ci: [] }, {}],
    ["for a round that verifies", false, passed(), { feedback, kind: "verify" }, {}],
    ["under other rules", false, passed(), { feedback, rules: "others" }, {}],
    ["after a person's push", false, passed(), { feedback }, { head: "b" }],
    ["in a task with no text", false, passed(), { feedback }, { task: { text: "" } }],
    ["after a failure", false, round(GREEN, [attempt("a", RED)], ended("stalled", "a")), { feedback }, {}],
    ["beside an excused failure", false, passed([{ ...KNOWN[0], excused: true }]), { feedback }, {}],
  ])("%s: %s", (_, expected, before, parts, more) => {
    expect(!!verdictsToReuse(ledgerOf([before, round(undefined, [], parts)], { census, ...more }))).toBe(expected);
  });
});

test("the evidence stays out of ledger.json, and comes back from the additions", () => {
  const confirmation = { ...confirmed("known"), evidence: PROVEN.evidence };
  const last = attempt("a", [{ ...KNOWN[0], excused: true, wasGreen: true }], {
    confirmation,
    work: { unrelated: "Not mine." },
  });
  const ledger = ledgerOf(round(KNOWN, [wrote(["mul"]), last]));
  const { format1, additions } = splitAdditions(ledger);
  expect(JSON.stringify(format1)).not.toMatch(
    /"(known|evidence|againstBase|excused|wasGreen|unrelated|writesTests|firstTests)"/,
  );
  expect(withAdditions(format1, Buffer.from(additions))).toEqual(ledger);
});
