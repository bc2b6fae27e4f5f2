import { expect, test } from "vitest";
import { decideMerge, type MergeFacts, mergeFor } from "../../../src/task/github/branch/merge-rules.ts";
import { ledgerOf } from "../../support/ledger-of.ts";

const ROUNDS = {
  work: { kind: "work" },
  verify: { kind: "verify" },
  ci: { kind: "work", ci: [{ name: "CI" }] },
  update: { kind: "verify", asksForBase: true },
} as const;

const MERGES: Record<string, Partial<MergeFacts>> = {
  clean: {},
  "in conflict": { conflicts: ["a"] },
  "in a protected conflict": { conflicts: ["a"], protectedConflicts: ["a"] },
  "with a new workflow": { newWorkflows: ["ci.yml"] },
  "needed by a check": { neededFiles: ["lint.js"] },
};

test.each([
  ["issue", "work", "clean", "merge"],
  ["issue", "work", "in conflict", "merge"],
  ["issue", "work", "in a protected conflict", "needs_input"],
  ["issue", "work", "with a new workflow", "skip"],
  ["issue", "verify", "clean", "skip"],
  ["issue", "verify", "in conflict", "skip"],
  ["issue", "verify", "needed by a check", "merge"],
  ["issue", "update", "in conflict", "needs_input"],
  ["issue", "update", "with a new workflow", "needs_input"],
  ["pull", "work", "clean", "skip"],
  ["pull", "work", "in conflict", "merge"],
  ["pull", "work", "needed by a check", "check_error"],
  ["pull", "verify", "in conflict", "skip"],
  ["pull", "ci", "clean", "merge"],
  ["pull", "update", "clean", "merge"],
] as const)("task: %s, round: %s, merge: %s, so %s", (kind, round, merge, expected) => {
  const wanted = mergeFor(ledgerOf([], { task: { kind } }), { feedback: [], ...ROUNDS[round] } as any);
  const facts = { conflicts: [], protectedConflicts: [], newWorkflows: [], neededFiles: [], ...MERGES[merge] };
  const decision = decideMerge(wanted, facts, "main");
  expect(decision.action === "stop" ? decision.ending.outcome : decision.action).toBe(expected);
});
