import { expect, test } from "vitest";
import { apply } from "../../../src/ledger/apply.ts";
import type { Ledger } from "../../../src/ledger/format.ts";
import { breaksRequireBranch, type RoundRequest, stageFor, startRound } from "../../../src/round/rules/stage.ts";
import { attempt, ended, GREEN, ledgerOf, loopOf, RED, round } from "../../support/ledger-of.ts";

const feedback = [{ by: "alice", text: "Not like that" }];
const handsOver = { next: { loop: "docs" } };
const after = (parts: Parameters<typeof round>[2]) => ledgerOf(round(RED, [], { skill: 1, ...parts }));

test.each<[string, Ledger | undefined, Partial<RoundRequest>, [string?, number?]]>([
  ["a new task", undefined, {}, [undefined, undefined]],
  ["a named loop", after(ended("passed", "a", handsOver)), { loop: "spec" }, ["spec", undefined]],
  ["a stage that hands over", after(ended("passed", "a", handsOver)), {}, ["docs", undefined]],
  ["a stage that still waits for approval", after(ended("needs_approval", "a", handsOver)), {}, ["fix", 1]],
  ["a pass, after which the skills begin again", after(ended("passed", "a")), {}, ["fix", undefined]],
  ["a push to verify", after(ended("passed", "a", handsOver)), { kind: "verify" }, ["fix", 1]],
])("the stage after %s", (_, ledger, request, expected) => {
  const stage = stageFor(ledger, { kind: "work", feedback: [], ...request });
  expect([stage?.loop, stage?.skill]).toEqual(expected);
});

test.each<[string, Ledger, object, (string | undefined)[]]>([
  ["follows one that has ended", after(ended("passed", "a")), {}, ["passed", undefined]],
  ["resumes one that was killed", after({}), {}, [undefined]],
  ["resumes one that was interrupted", after(ended("stopped", "a", { interrupted: true })), {}, [undefined]],
  ["with feedback replaces an unfinished one", after({}), { feedback }, ["stopped", undefined]],
  ["of another loop replaces an unfinished one", after({ loop: "docs" }), {}, ["stopped", undefined]],
])("a round %s", (_, ledger, parts, outcomes) => {
  const { rounds } = apply(ledger, ...startRound(ledger, loopOf(), { kind: "work", rulesFrom: "main", ...parts }));
  expect(rounds.map(({ result }) => result?.outcome)).toEqual(outcomes);
});

test.each<[string, boolean, Ledger, string?]>([
  ["a task with no commit", false, ledgerOf([])],
  ["a task with a commit", true, ledgerOf(round(RED, [attempt("a", GREEN)]))],
  ["a person's pull request", true, ledgerOf([], { task: { kind: "pull" } })],
  ["a task that began on another branch", true, ledgerOf([]), "develop"],
])("require_branch stops %s: %s", (_, expected, ledger, base) => {
  expect(breaksRequireBranch(ledger, { requiresBase: true }, base)).toBe(expected);
  expect(breaksRequireBranch(ledger, { requiresBase: false }, base)).toBe(false);
});
