import { describe, expect, test } from "vitest";
import { holdsOnKnownFailures, isExcused } from "../../src/evidence/excuses.ts";
import { compareWithBase, failsOnlyLike, mayHaveKnownFailures } from "../../src/evidence/known-failures.ts";
import { attempt, confirmed, GREEN, ledgerOf, loopOf, RED, round } from "../support/ledger-of.ts";
import { namelessRun, runOf } from "./runs.ts";

const NET = { adds: true, "needs the network": "ENOTFOUND" } as const;

describe("all failures are known", () => {
  const fault = { name: "b.test.js", status: "failed" } as const;
  test.each([
    ["for the same test with the same message", true, runOf(NET)],
    ["beside a new test that passes", true, runOf({ ...NET, multiplies: true })],
    ["with another message", false, runOf({ ...NET, "needs the network": "x is not a function" })],
    ["beside a new failure", false, runOf({ ...NET, adds: "1 !== 3" })],
    ["beside a new test that fails in the same way", false, runOf({ ...NET, "needs it too": "ENOTFOUND" })],
    ["with a test missing", false, runOf({ "needs the network": "ENOTFOUND" })],
    ["with a test skipped", false, runOf({ ...NET, adds: null })],
    ["beside a file that did not load", false, runOf(NET, { faults: [fault] })],
    ["in a run that is cut off", false, runOf(NET, { isCutOff: true })],
    ["beside a failure that is only counted", false, runOf(NET, { totals: { passed: 1, failed: 2, skipped: 0 } })],
    ["beside coverage that has become too low", false, runOf(NET, {}, { missesCoverage: true })],
    ["in a run that timed out", false, { ...runOf(NET), note: "timed out after 10m" }],
  ])("%s: %s", (_, isAllKnown, run) => {
    expect(compareWithBase(run, [runOf(NET)]).isAllKnown).toBe(isAllKnown);
  });

  test("only if they failed in every run on the base", () => {
    const onBase = [runOf(NET), runOf({ ...NET, "needs the network": true })];
    expect(compareWithBase(runOf(NET), onBase)).toMatchObject({ knownCount: 0, newTests: ["needs the network"] });
  });

  test("though lines, times and ports have moved", () => {
    const said = (n: number) =>
      `net_test.go:${n}: refused by 127.0.0.1:400${n} after ${n}ms\n    at get (lib.js:${n}:1)\n${"    at wrap (lib.js)\n".repeat(n)}`;
    expect(compareWithBase(runOf({ net: said(1) }), [runOf({ net: said(2) })]).isAllKnown).toBe(true);
  });
});

test.each([
  ["a check that names no tests", namelessRun(false), {}],
  ["an item's own check", { ...runOf(NET), name: "item-1" }, {}],
  ["a held-out check", runOf(NET), { heldOut: ["acceptance/**"] }],
])("%s never has a known failure", (_, run, more) => {
  const checks = loopOf().checks.map((check) => ({ ...check, ...more }));
  expect(mayHaveKnownFailures(runOf(NET), loopOf())).toBe(true);
  expect(mayHaveKnownFailures(run, { checks })).toBe(false);
});

test("the reference run may not fail a known test that the head has made pass", () => {
  const head = runOf(NET);
  expect(failsOnlyLike(runOf(NET), head)).toBe(true);
  expect(failsOnlyLike(runOf({ ...NET, adds: "1 !== 3" }), head)).toBe(false);
});

describe("a known failure", () => {
  const ASK = loopOf();
  const TOLERATE = loopOf({ tests: { ...ASK.tests, toleratesKnownFailures: true } });
  const feedback = (text: string) => ({ feedback: [{ by: "alice", text }] });
  const plain = round(RED, [attempt("a", RED)]);
  const claimed = round(RED, [attempt("a", RED, { work: { unrelated: "It needs the network." } })]);
  const evidence = { tests: [], testCount: 0, flaky: [], knownFailures: ["needs the network"] };
  const approval = round(GREEN, [], {
    kind: "approval",
    baseline: { tree: "a", checks: GREEN, confirmation: { ...confirmed(), evidence } },
  });
  const stoppedEarly = { notRun: [{ kind: "tool", what: '"npm run lint"' }] } as const;

  /** "fails" if the round cannot go on, or else the kind of its hold, or "passes". */
  function fateOf({ loop = TOLERATE, rounds = [plain], text = "Add mul", isProven = true, results = {}, tree = "b" }) {
    const task = { loop, tree, ledger: ledgerOf(rounds, { task: { text } }) };
    const run = { ...runOf(NET, {}, results), excused: true };
    return isExcused(task, run) ? (holdsOnKnownFailures(task, [run], isProven)[0]?.kind ?? "passes") : "fails";
  }

  test.each([
    ["fails by default", { loop: ASK }, "fails"],
    ["goes to a person if the agent calls it unrelated", { loop: ASK, rounds: [claimed] }, "known"],
    [
      "fails again once a person has answered that",
      { loop: ASK, rounds: [claimed, round(RED, [], feedback("Fix it"))] },
      "fails",
    ],
    ["is tolerated beside a proven change", {}, "passes"],
    ["is held beside an unproven change", { isProven: false }, "unproven"],
    ["is not tolerated in a task with no text", { text: "" }, "fails"],
    ["is not tolerated if the task names it", { text: "Fix `Needs the network`." }, "fails"],
    [
      "is not tolerated if feedback names it",
      { rounds: [plain, round(RED, [], feedback("needs the network is red"))] },
      "fails",
    ],
    ["goes to a person if the command stopped early", { results: stoppedEarly }, "known"],
    [
      "stays approved in later rounds",
      { loop: ASK, rounds: [claimed, approval, round(RED, [], feedback("Add docs"))] },
      "passes",
    ],
    [
      "that stops its command is asked about on each new tree",
      { rounds: [claimed, approval], results: stoppedEarly },
      "known",
    ],
    ["but not on the approved one", { rounds: [claimed, approval], results: stoppedEarly, tree: "a" }, "passes"],
    [
      "is no longer approved once feedback names it",
      { loop: ASK, rounds: [claimed, approval, round(RED, [], feedback("Now fix needs the network"))] },
      "fails",
    ],
  ])("%s", (_, story, fate) => expect(fateOf(story)).toBe(fate));

  test("is named in its hold, with what did not run", () => {
    const run = { ...runOf(NET, {}, stoppedEarly), excused: true };
    expect(holdsOnKnownFailures({ loop: TOLERATE, ledger: ledgerOf(plain) }, [run], true)[0].text).toBe(
      'a test fails as it did before the task: needs the network; because of that, this may not have run: "npm run lint"',
    );
  });
});
