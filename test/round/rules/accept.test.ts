import { describe, expect, test } from "vitest";
import { apply } from "../../../src/ledger/apply.ts";
import type { Ledger } from "../../../src/ledger/format.ts";
import { currentRound } from "../../../src/ledger/queries.ts";
import type { Outcome } from "../../../src/model/outcome.ts";
import { accept } from "../../../src/round/rules/accept.ts";
import type { Candidate, Submission, Verification } from "../../../src/round/rules/submission.ts";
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

const handedOver = (candidates: Candidate[], more: Partial<Submission> = {}): Submission => ({
  ...{ from: "hand-over", candidates, tree: "a", changed: true, undone: [] },
  ...more,
});
const claims = (outcome: Outcome, more?: Partial<Submission>) =>
  handedOver([{ item: 0, state: "merged", ending: { outcome, reason: "so the job says" } }], more);

function found(outcome: Outcome, checks = GREEN, { tree = "a", rules = "rules" } = {}): Verification {
  return { by: "a-fresh-run", tree, round: round(checks, [], { kind: "verify", rules, ...ended(outcome, tree) }) };
}

function accepted(ledger: Ledger, submission: Submission, verification?: Verification, loop: LoopParts = {}) {
  return apply(ledger, ...accept(ledger, loopOf(loop), submission, verification));
}
const resultOf = (ledger: Ledger) => currentRound(ledger).result;

describe("a single job", () => {
  const fixed = ledgerOf(round(RED, [attempt("a", GREEN)]));
  const untouched = ledgerOf(round(GREEN, [attempt("start", GREEN)]));
  const reviewed = ledgerOf(round(RED, [attempt("a", [...GREEN, check("review", "passed")])]));
  const sameRun: Verification = { by: "the-same-run", ending: { outcome: "passed", reason: "green" } };

  test.each<[string, Outcome, Ledger, Submission, Verification?, LoopParts?]>([
    ["a pass that this process confirmed", "passed", fixed, claims("passed", { from: "this-process" }), sameRun],
    ["a verified pass", "passed", fixed, claims("passed"), found("passed")],
    ["a pass with no verdict", "check_error", fixed, claims("passed")],
    [
      "a pass with a verdict on another tree",
      "check_error",
      fixed,
      claims("passed"),
      found("passed", GREEN, { tree: "b" }),
    ],
    [
      "a pass with a verdict under other rules",
      "check_error",
      fixed,
      claims("passed"),
      found("passed", GREEN, { rules: "other" }),
    ],
    ["a pass that is red in a fresh checkout", "failed", fixed, claims("passed"), found("failed", RED)],
    ["a pass in which verify found edited tests", "needs_approval", fixed, claims("passed"), found("needs_approval")],
    [
      "a pass with forbidden changes",
      "publish_error",
      fixed,
      claims("passed", { undone: ["ci.yml"] }),
      found("passed"),
    ],
    ["a pass for no change", "no_change", untouched, claims("passed", { changed: false }), found("passed")],
    [
      "a pass for no change, when none was asked for",
      "passed",
      ledgerOf(round(GREEN), { task: { text: "" } }),
      claims("passed", { changed: false }),
      found("passed"),
    ],
    ["a pass without the reviewer", "failed", fixed, claims("passed"), found("passed"), WITH_REVIEWER],
    ["a pass with the reviewer", "passed", reviewed, claims("passed"), found("passed"), WITH_REVIEWER],
    ["a pass under a human gate", "needs_approval", fixed, claims("passed"), found("passed"), { humanGate: true }],
    [
      "a gated loop's first skill, which is not verified",
      "needs_approval",
      fixed,
      claims("in_progress"),
      undefined,
      { humanGate: true, skills: TWO_SKILLS },
    ],
    ["a failure, whatever the verdict", "max_attempts", fixed, claims("max_attempts"), found("passed")],
    ["no_change after a change that was taken back", "no_change", fixed, claims("no_change", { changed: false })],
    ["no_change beside a change", "failed", fixed, claims("no_change")],
    ["a job with no ending", "stopped", fixed, handedOver([{ item: 0, state: "merged" }])],
    ["a missing hand-over", "agent_error", fixed, handedOver([{ item: 0, state: "missing", problem: "is missing" }])],
  ])("%s: %s", (_, outcome, ledger, ...rest) => {
    expect(resultOf(accepted(ledger, ...rest))?.outcome).toBe(outcome);
  });

  test("the verify job's verdicts replace the work job's", () => {
    expect(currentRound(accepted(fixed, claims("passed"), found("failed", RED))).attempts[0].checks).toEqual(RED);
  });

  test("a work job cannot name the loop that follows", () => {
    const ending = { outcome: "max_attempts", reason: "", next: { loop: "release" } } as const;
    expect(resultOf(accepted(fixed, handedOver([{ item: 0, state: "merged", ending }])))?.next).toBeUndefined();
  });
});

describe("a matrix", () => {
  const plan = planOf({ check: "make one", startTree: "start" }, { startTree: "start" });
  const attempts = [1, 2].map((item) => attempt("a", GREEN, { item }));
  const ledger = ledgerOf(round(GREEN, attempts, { items: [1, 2] }), plan);
  const merged = (item: number, tree = "a"): Candidate => ({ item, state: "merged", work: attempt(tree, GREEN).work });
  const failed = (item: number, outcome: Outcome, foundTreeRed = false): Candidate => ({
    ...{ item, state: "not-merged", ending: { outcome, reason: outcome } },
    ...{ conflicts: [], foundTreeRed },
  });
  const withFirstItem = (verdict: "passed" | "failed") => [...GREEN, check("item-1", verdict, { required: false })];
  const both = [merged(1), merged(2)];

  test.each<[string, Outcome, number[], Candidate[], Verification?]>([
    ["both items verified", "in_progress", [1, 2], both, found("in_progress", withFirstItem("passed"))],
    ["an item whose own check fails", "in_progress", [2], both, found("in_progress", withFirstItem("failed"))],
    [
      "an item with no check and no change",
      "in_progress",
      [1],
      [merged(1), merged(2, "start")],
      found("in_progress", withFirstItem("passed")),
    ],
    [
      "an item that its job did not finish",
      "in_progress",
      [2],
      [failed(1, "stalled"), merged(2)],
      found("in_progress", withFirstItem("passed")),
    ],
    ["items that are red together", "in_progress", [], both, found("failed", RED)],
    ["no verdict", "check_error", [], both],
    ["a tree that was red already", "in_progress", [], [failed(1, "in_progress", true), failed(2, "stalled")]],
    ["a failure and a question", "needs_input", [], [failed(1, "stalled"), failed(2, "needs_input")]],
    ["a pass that closed no item", "failed", [], [failed(1, "passed")]],
  ])("%s: %s, and closes %j", (_, outcome, closed, candidates, verification) => {
    const after = accepted(ledger, handedOver(candidates), verification, WITH_PLAN);
    expect(resultOf(after)?.outcome).toBe(outcome);
    expect(after.plan?.items.filter((item) => item.closed).map(({ number }) => number)).toEqual(closed);
  });
});
