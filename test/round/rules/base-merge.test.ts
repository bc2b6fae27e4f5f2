import { expect, test } from "vitest";
import type { Round } from "../../../src/ledger/format.ts";
import { hostedSchema } from "../../../src/ledger/hosted.ts";
import { conclude } from "../../../src/round/rules/conclude.ts";
import { settleBaseMerge } from "../../../src/task/github/branch/unused-merge.ts";
import { attempt, ended, GREEN, ledgerOf, loopOf, RED, round, WITH_REVIEWER } from "../../support/ledger-of.ts";

const passed = round(RED, [attempt("a", GREEN)], ended("passed", "a"));
const idle = (commit: string, question?: string) => attempt(commit, GREEN, { work: { changedFiles: 0, question } });
const asked = ended("needs_input", "a", { reason: "Which?" });

/** The last round begins with our merge "m" of the base into the commit "a". */
function merged(earlier: Round[], last: Round, conflicts: string[] = []) {
  const baseMerge = { commit: "m", from: "a", replaced: { conflicts: [], unapproved: [] } };
  return ledgerOf([...earlier, { ...last, start: "m" }], {
    ...{ head: "m", conflicts, published: { checkRuns: [], branchAt: "a" } },
    hosted: { ...hostedSchema.parse({}), baseMerge },
  });
}

test.each<[string, Round[], object]>([
  ["a pass", [passed], { outcome: "passed" }],
  ["finished work that failed", [round(RED, [attempt("a", RED)], ended("max_attempts", "a"))], { outcome: "passed" }],
  [
    "work that was cut off",
    [round(GREEN, [attempt("a", GREEN, { work: { ending: "cut-off" } })], ended("stopped", "a"))],
    { outcome: "in_progress" },
  ],
  [
    "half-done work and a question",
    [round(GREEN, [attempt("a", undefined, { work: { question: "Which?" } })], asked)],
    { outcome: "needs_input" },
  ],
  [
    "a pass and a question",
    [passed, round(GREEN, [idle("a", "Which?")], asked)],
    { outcome: "needs_input", passesMerge: true },
  ],
])("green checks after /loop update on %s", (_, earlier, expected) => {
  const ledger = merged(earlier, round(GREEN, [], { kind: "verify", cause: "update" }));
  expect(conclude(ledger, loopOf(), { outcome: "passed", reason: "" })).toEqual({
    ...expected,
    reason: expect.any(String),
  });
});

test.each([{}, { humanGate: true }, WITH_REVIEWER])(
  "a merge into a pass is no change, and needs nobody's word (%#)",
  (loop) => {
    const ledger = merged([passed], round(GREEN, [idle("m")], { feedback: [{ by: "alice", text: "Is it right?" }] }));
    expect(conclude(ledger, loopOf(loop), { outcome: "passed", reason: "" })).toMatchObject({
      outcome: "no_change",
      passesMerge: true,
    });
  },
);

test.each<[string, boolean, Round, string[]?]>([
  ["a limit before any attempt", true, round(GREEN, [], ended("over_budget", "m"))],
  ["a question", true, round(GREEN, [idle("m", "Which?")], ended("needs_input", "m"))],
  ["a stop with the markers in", true, round(RED, [], ended("stopped", "m")), ["a.js"]],
  ["checks that fail on it", false, round(RED, [], ended("agent_error", "m"))],
  ["a pass", false, round(GREEN, [idle("m")], ended("passed", "m"))],
  [
    "an update of an unfinished plan",
    false,
    round(GREEN, [], { kind: "verify", cause: "update", ...ended("in_progress", "m") }),
  ],
])("after %s, the merge is undone: %s", (_, isUndone, last, conflicts) => {
  expect(settleBaseMerge(merged([passed], last, conflicts))[0]?.type).toBe(
    isUndone ? "base-merge-undone" : "hosted-changed",
  );
});
