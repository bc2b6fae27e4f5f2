import { describe, expect, test } from "vitest";
import type { Ledger } from "../../src/ledger/format.ts";
import { gateByVerdicts, gateOf } from "../../src/report/gate.ts";
import { attempt, check, ended, GREEN, ledgerOf, RED, round } from "../support/ledger-of.ts";

const BROKEN = [check("test", "error")];
const passed = round(RED, [attempt("a", GREEN)], ended("passed", "a"));
const thenEnded = (...[outcome, head, more]: Parameters<typeof ended>) => ({
  start: "a",
  ...ended(outcome, head, more),
});
const onPull = { task: { kind: "pull" } } as const;

type Row = [situation: string, state: string, ledger: Ledger, commit: string];
const table = (rows: Row[]) =>
  test.each(rows)("%s: %s", (_, state, ledger, commit) => expect(gateOf(ledger, commit).state).toBe(state));

describe("on our own branch", () => {
  table([
    ["a pass", "success", ledgerOf(passed), "a"],
    ["a round that is running", "pending", ledgerOf([passed, round(GREEN, [], { start: "a" })]), "a"],
    ["a question", "pending", ledgerOf([passed, round(GREEN, [], thenEnded("needs_input", "a"))]), "a"],
    [
      "a pass, and then a refused round",
      "success",
      ledgerOf([passed, round(GREEN, [], thenEnded("over_budget", "a"))]),
      "a",
    ],
    [
      "a pass, and then no agent",
      "success",
      ledgerOf([passed, round(undefined, [], thenEnded("agent_error", "a"))]),
      "a",
    ],
    ["a pass that has failed since", "failure", ledgerOf([passed, round(RED, [], thenEnded("agent_error", "a"))]), "a"],
    [
      "a pass whose check no longer runs",
      "pending",
      ledgerOf([passed, round(BROKEN, [], thenEnded("check_error", "a"))]),
      "a",
    ],
    [
      "a pass, and a failure that another loop takes over",
      "pending",
      ledgerOf([passed, round(GREEN, [], thenEnded("stalled", "a", { next: { loop: "rescue" } }))]),
      "a",
    ],
    ["an attempt that fails", "failure", ledgerOf(round(RED, [attempt("a", RED)], ended("max_attempts", "a"))), "a"],
    ["green, but unfinished", "failure", ledgerOf(round(GREEN, [attempt("a", GREEN)], ended("timeout", "a"))), "a"],
    [
      "a person's green push that was never confirmed",
      "pending",
      ledgerOf([passed, round(GREEN, [], { start: "p", ...ended("agent_error", "p") })], { head: "p" }),
      "p",
    ],
    [
      "a next loop that cannot load",
      "pending",
      ledgerOf(round(RED, [attempt("a", GREEN)], ended("in_progress", "a", { blocked: { loop: "docs" } }))),
      "a",
    ],
  ]);
});

describe("on a person's pull request, after a round that failed", () => {
  const failed = (baseline: typeof RED | undefined, start = "start") =>
    round(baseline, [attempt("x", RED)], { start, ...ended("max_attempts", "x") });
  const held = round(GREEN, [], ended("needs_approval", "start"));
  table([
    ["their green commit", "success", ledgerOf(failed(GREEN), onPull), "start"],
    ["their commit, on which nothing ran", "success", ledgerOf(failed(undefined), onPull), "start"],
    ["their commit, on which a check cannot run", "success", ledgerOf(failed(BROKEN), onPull), "start"],
    ["their red commit", "failure", ledgerOf(failed(RED), onPull), "start"],
    ["their commit that was held", "pending", ledgerOf([held, failed(GREEN)], onPull), "start"],
    ["their green push after a pass", "success", ledgerOf([passed, failed(GREEN, "p")], onPull), "p"],
    ["a push that may hold the failed work", "pending", ledgerOf([failed(GREEN), failed(GREEN, "p")], onPull), "p"],
  ]);
});

test("a commit that the branch has left keeps its own verdict", () => {
  const ledger = ledgerOf([passed, round(GREEN, [attempt("b", RED)], thenEnded("max_attempts", "b"))]);
  expect(["a", "b"].map((commit) => gateByVerdicts(ledger, commit).state)).toEqual(["success", "failure"]);
});
