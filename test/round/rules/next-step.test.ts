import { describe, expect, test } from "vitest";
import type { Ledger } from "../../../src/ledger/format.ts";
import { nextStep } from "../../../src/round/rules/next-step.ts";
import {
  attempt,
  check,
  confirmed,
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

/** The step as one word: its kind, the outcome of a stop, or "item 2" for an attempt at that item. */
function stepOf(ledger: Ledger, parts: LoopParts = {}, item?: number): string {
  const loop = loopOf(parts);
  const step = nextStep(ledger, loop, item);
  if (step.kind === "stop") return step.outcome;
  return step.kind === "attempt" && step.item ? `item ${step.item}` : step.kind;
}

type Row = [situation: string, expected: string, ledger: Ledger, loop?: LoopParts, item?: number];
const table = (rows: Row[]) =>
  test.each(rows)("%s: %s", (_, expected, ...input) => expect(stepOf(...input)).toBe(expected));

const NO_TEXT = { task: { text: "" } };
const UNCHANGED = { work: { changedFiles: 0 } };
const BROKEN = [check("test", "error")];

describe("after the baseline", () => {
  const afterWork = (checks: typeof RED) =>
    ledgerOf([round(RED, [attempt("a", RED)]), round(checks, [], { start: "a" })]);
  const feedback = [{ by: "alice", text: "Rename it" }];
  table([
    ["red", "attempt", ledgerOf(round(RED))],
    ["green, with a task to do", "attempt", ledgerOf(round(GREEN))],
    ["green, with nothing else asked", "confirm", ledgerOf(round(GREEN), NO_TEXT)],
    ["green, with feedback", "attempt", ledgerOf(round(GREEN, [], { feedback }), NO_TEXT)],
    [
      "green, with feedback that a failed round left",
      "attempt",
      ledgerOf([round(GREEN, [], { feedback, ...ended("timeout", "start") }), round(GREEN)], NO_TEXT),
    ],
    ["green, in a round that only verifies", "confirm", ledgerOf(round(GREEN, [], { kind: "verify" }))],
    ["red, in a round that only verifies", "failed", ledgerOf(round(RED, [], { kind: "verify" }))],
    ["red, in a loop with no skill", "failed", ledgerOf(round(RED)), { skills: [] }],
    ["every check skipped", "check_error", ledgerOf(round([check("test", "skipped")]), NO_TEXT)],
    ["a check that cannot run", "check_error", ledgerOf(round(BROKEN))],
    ["a check that the branch broke", "attempt", afterWork([check("test", "error", { runsOnBase: true })])],
    ["a check that is new on the base, and cannot run there either", "check_error", afterWork(BROKEN)],
  ]);
});

describe("after an attempt", () => {
  const idle = attempt("a", GREEN, UNCHANGED);
  const afterRound = (outcome: "passed" | "timeout") =>
    ledgerOf([round(RED, [attempt("a", GREEN)], ended(outcome, "a")), round(GREEN, [idle], { start: "a" })]);
  table([
    ["still red", "attempt", ledgerOf(round(RED, [attempt("a", RED)]))],
    ["red to green", "confirm", ledgerOf(round(RED, [attempt("a", GREEN)]))],
    [
      "red to green, though cut off",
      "confirm",
      ledgerOf(round(RED, [attempt("a", GREEN, { work: { ending: "cut-off" } })])),
    ],
    [
      "cut off before a later skill",
      "attempt",
      ledgerOf(round(RED, [attempt("a", GREEN, { work: { ending: "cut-off" } })])),
      { skills: TWO_SKILLS },
    ],
    ["green to green, with a change", "confirm", ledgerOf(round(GREEN, [attempt("a", GREEN)]))],
    [
      "green to green, but cut off",
      "attempt",
      ledgerOf(round(GREEN, [attempt("a", GREEN, { work: { ending: "cut-off" } })])),
    ],
    ["green to green, with no change", "no_change", ledgerOf(round(GREEN, [attempt("start", GREEN, UNCHANGED)]))],
    ["no change to a commit that has passed", "no_change", afterRound("passed")],
    ["no change to work that never got a verdict", "confirm", afterRound("timeout")],
    [
      "no change to a person's pull request",
      "confirm",
      ledgerOf(round(GREEN, [attempt("start", GREEN, UNCHANGED)]), { task: { kind: "pull" } }),
    ],
    [
      "a question, even when green",
      "needs_input",
      ledgerOf(round(RED, [attempt("a", GREEN, { work: { question: "Which?" } })])),
    ],
    ["the last attempt used", "max_attempts", ledgerOf(round(RED, [attempt("a", RED)])), { limits: { attempts: 1 } }],
    [
      "an agent that could not run uses up no attempt",
      "attempt",
      ledgerOf(round(RED, [attempt("a", RED, { work: { ending: "unavailable" } })])),
      { limits: { attempts: 1 } },
    ],
    ["the budget used", "over_budget", ledgerOf(round(RED, [attempt("a", RED, { costUsd: 20 })]))],
    [
      "two idle attempts",
      "stalled",
      ledgerOf(round(RED, [attempt("start", RED, UNCHANGED), attempt("start", RED, UNCHANGED)])),
    ],
    [
      "a gated loop's first skill, however red",
      "in_progress",
      ledgerOf(round(RED, [attempt("a", RED)])),
      { humanGate: true, skills: TWO_SKILLS },
    ],
  ]);
});

describe("after confirming", () => {
  const held = (tree: string, kind: "tests" | "rules" | "ignored", testChanges?: string) =>
    attempt(tree, GREEN, { confirmation: confirmed(kind), work: { testChanges } });
  const reviewed = (...review: ReturnType<typeof check>[]) =>
    ledgerOf(round(RED, [attempt("a", [...GREEN, ...review], { confirmation: confirmed() })]));
  table([
    ["nothing held", "pass", reviewed()],
    ["a test edit, of which the agent was not told yet", "attempt", ledgerOf(round(RED, [held("a", "tests")]))],
    [
      "a test edit that the agent kept",
      "needs_approval",
      ledgerOf(round(RED, [held("a", "tests"), held("b", "tests")])),
    ],
    [
      "a test edit that the agent explained",
      "needs_approval",
      ledgerOf(round(RED, [held("a", "tests", "It is 43 now")])),
    ],
    [
      "a test edit, with no attempt left",
      "needs_approval",
      ledgerOf(round(RED, [held("a", "tests")])),
      { limits: { attempts: 1 } },
    ],
    ["an ignored file, which no explanation covers", "attempt", ledgerOf(round(RED, [held("a", "ignored", "Needed")]))],
    ["an edited rule", "needs_approval", ledgerOf(round(RED, [held("a", "rules")]))],
    ["a reviewer who has not looked yet", "review", reviewed(), WITH_REVIEWER],
    ["a reviewer who approved", "pass", reviewed(check("review", "passed")), WITH_REVIEWER],
    ["a reviewer who refused", "attempt", reviewed(check("review", "failed")), WITH_REVIEWER],
    ["a reviewer who gave no verdict", "check_error", reviewed(check("review", "error")), WITH_REVIEWER],
  ]);
});

describe("a review and the budget", () => {
  const green = (parts = {}) => attempt("a", GREEN, { confirmation: confirmed(), costUsd: 2, tokens: 100, ...parts });
  const within = (limits: LoopParts["limits"]) => ({ ...WITH_REVIEWER, limits });
  const stopped = (last = green()) => round(RED, [last], ended("over_budget", "a"));
  const resumed = (parts = {}) => round(GREEN, [], { start: "a", ...parts });
  const isConfirmed = (...holds: "tests"[]) => ({
    baseline: { tree: "a", checks: GREEN, confirmation: confirmed(...holds) },
  });
  const raised = within({ taskUsd: 5 });
  const feedback = [{ by: "alice", text: "Rename it" }];
  const refused = green({ checks: [...GREEN, check("review", "failed")] });
  const explained = green({ confirmation: confirmed("tests"), work: { testChanges: "It is 43 now" } });
  const inVain = resumed({ ...isConfirmed(), ...ended("over_budget", "a") });
  const cutOff = round(GREEN, [green({ work: { ending: "cut-off" } })], ended("over_budget", "a"));
  table([
    ["no dollars left", "over_budget", ledgerOf(round(RED, [green()])), within({ taskUsd: 2 })],
    ["no tokens left", "over_budget", ledgerOf(round(RED, [green()])), within({ taskTokens: 100 })],
    ["no dollars left, and no reviewer", "pass", ledgerOf(round(RED, [green()])), { limits: { taskUsd: 2 } }],
    ["no attempt left", "review", ledgerOf(round(RED, [green()])), within({ attempts: 1, rounds: 1 })],
    ["a resume", "confirm", ledgerOf([stopped(), resumed()]), raised],
    ["a resume, confirmed", "review", ledgerOf([stopped(), resumed(isConfirmed())]), raised],
    [
      "a resume with no more money",
      "over_budget",
      ledgerOf([stopped(), resumed(isConfirmed())]),
      within({ taskUsd: 2 }),
    ],
    ["a second resume", "confirm", ledgerOf([stopped(), inVain, resumed()]), raised],
    [
      "a resume after split jobs",
      "confirm",
      ledgerOf([stopped(green({ confirmation: undefined })), resumed()]),
      raised,
    ],
    [
      "a resume with an explained hold",
      "review",
      ledgerOf([stopped(explained), resumed(isConfirmed("tests"))]),
      raised,
    ],
    ["a resume with feedback", "attempt", ledgerOf([stopped(), resumed({ feedback })]), raised],
    ["a resume on red checks", "attempt", ledgerOf([stopped(), round(RED, [], { start: "a" })]), raised],
    ["a resume after the reviewer refused", "attempt", ledgerOf([stopped(refused), resumed()]), raised],
    ["a resume of work that was cut off", "attempt", ledgerOf([cutOff, resumed()]), raised],
  ]);
});

describe("with a plan", () => {
  const open = planOf({}, {});
  const closedFirst = ledgerOf(
    round(GREEN, [attempt("a", GREEN, { item: 1, closed: true })]),
    planOf({ closed: "proven" }, {}),
  );
  const failedAtFirst = ledgerOf(round(GREEN, [attempt("a", RED, { item: 1 })]), open);
  table([
    ["a green tree", "item 1", ledgerOf(round(GREEN), open), WITH_PLAN],
    ["a first item that needs the second", "item 2", ledgerOf(round(GREEN), planOf({ needs: [2] }, {})), WITH_PLAN],
    ["a red tree, to be repaired first", "attempt", ledgerOf(round(RED), open), WITH_PLAN],
    ["an item that is still open", "item 1", failedAtFirst, WITH_PLAN],
    ["an item that used its attempts", "max_attempts", failedAtFirst, { ...WITH_PLAN, limits: { attempts: 1 } }],
    [
      "a closed item, whose attempts do not count against the next",
      "item 2",
      closedFirst,
      { ...WITH_PLAN, limits: { attempts: 1 } },
    ],
    ["a closed item under a human gate", "in_progress", closedFirst, { ...WITH_PLAN, humanGate: true }],
    ["the last item closed", "confirm", { ...closedFirst, ...planOf({ closed: "proven" }) }, WITH_PLAN],
    ["a matrix job", "item 2", ledgerOf(round(GREEN), open), WITH_PLAN, 2],
    ["a matrix job that closed its item", "in_progress", closedFirst, WITH_PLAN, 1],
    ["a matrix job on a red tree", "in_progress", ledgerOf(round(RED), open), WITH_PLAN, 2],
    ["a job that only repairs, on a green tree", "in_progress", ledgerOf(round(GREEN), open), WITH_PLAN, 0],
  ]);
});
