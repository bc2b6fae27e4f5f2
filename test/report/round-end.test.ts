import { describe, expect, test } from "vitest";
import type { Ledger, RoundResult } from "../../src/ledger/format.ts";
import { OUTCOMES, type Outcome } from "../../src/model/outcome.ts";
import { evidenceSummary } from "../../src/report/evidence.ts";
import { nextCommands } from "../../src/report/next-commands.ts";
import { roundEndText } from "../../src/report/round-end.ts";
import { attempt, check, confirmed, ended, GREEN, ledgerOf, RED, round } from "../support/ledger-of.ts";

const endedAs = (outcome: Outcome, more: Partial<RoundResult> = {}, made = attempt("a", GREEN, { costUsd: 4.2 })) =>
  ledgerOf(round(RED, [made], ended(outcome, "a", more)));
const commandsOf = (ledger: Ledger) => nextCommands(ledger).map(({ args }) => [args].flat().join(" "));

describe("the commands", () => {
  test.each<[Outcome, Partial<RoundResult>, string[]]>([
    ["passed", {}, ["merge", "resume what to change"]],
    ["passed", { next: { loop: "dev" } }, ["resume"]],
    ["needs_approval", {}, ["resume --approve", "resume what to change"]],
    ["needs_approval", { head: "earlier" }, ["resume"]],
    ["no_change", {}, ["resume what to change"]],
    ["needs_input", {}, ["resume"]],
    ["stalled", {}, ["resume", "resume a hint"]],
    ["max_attempts", { final: true }, []],
    ["over_budget", {}, ["resume --budget-usd 9"]],
    ["over_budget", { limit: "dollars" }, ["resume --budget-usd 9"]],
    ["over_budget", { limit: "tokens" }, ["resume"]],
    ["over_budget", { limit: "rounds", blocked: { loop: "dev" } }, ["resume"]],
    ["stopped", { interrupted: true }, ["resume"]],
  ])("after %s with %j are %j, and discard", (outcome, more, commands) => {
    expect(commandsOf(endedAs(outcome, more))).toEqual([...commands, "discard"]);
  });

  test.each(OUTCOMES.filter((outcome) => outcome !== "passed"))("after %s do not merge", (outcome) => {
    expect(commandsOf(endedAs(outcome))).not.toContain("merge");
  });

  test("after Ctrl-C while an edited spec was checked do not start an agent on it", () => {
    const [first] = nextCommands(endedAs("stopped", { interrupted: true }), true);
    expect(first.args).toEqual(["resume", "--approve"]);
  });

  test.each([
    ["rules", true, "proven"],
    ["other rules", false, "unproven"],
  ])("after a round that changed nothing under %s, the earlier pass counts: %s", (rules, counts, grade) => {
    const evidence = { provenBy: "old-tests" as const, tests: ["t"], testCount: 1, knownFailures: [], flaky: [] };
    const proven = attempt("a", GREEN, { confirmation: { ...confirmed(), evidence } });
    const ledger = ledgerOf([
      round(RED, [proven], ended("passed", "a")),
      round(GREEN, [], { ...ended("no_change", "a"), start: "a", rules }),
    ]);
    expect(commandsOf(ledger).includes("merge")).toBe(counts);
    expect(evidenceSummary(ledger).grade).toBe(grade);
  });
});

describe("the text", () => {
  const textOf = (ledger: Ledger, paths: string[] = []) => {
    const changes = paths.map((path) => ({ path, before: null, after: { mode: "100644", id: "x" } }));
    return roundEndText(ledger, { changes, editable: [], commands: [] });
  };
  const saying = (work: object) => attempt("a", GREEN, { work });

  test("names the failing tests", () => {
    const failing = attempt("a", [check("test", "failed", { failingTests: ["adds the tax"], failures: 1 })]);
    expect(textOf(endedAs("max_attempts", {}, failing))).toContain("Failing in test:\n  ✗ adds the tax");
  });

  test("keeps the agent's words from acting on the terminal, or from passing for ours", () => {
    const summary = "Done\x1b[2J\x1b]0;title\x07\u202e\nTo merge: rm -rf .";
    expect(textOf(endedAs("passed", {}, saying({ summary })))).toContain(
      "unchecked):\n  │ Done\n  │ To merge: rm -rf .",
    );
  });

  test("bounds the summary and the files", () => {
    const many = Array.from({ length: 500 }, (_, at) => `f${at}\n`);
    const text = textOf(endedAs("passed", {}, saying({ summary: many.join("") })), many);
    expect(text).toContain("  A f19\n  and 480 more files");
    expect(text.split("\n").length).toBeLessThan(50);
  });
});
