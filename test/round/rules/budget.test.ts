import { expect, test } from "vitest";
import type { Ledger } from "../../../src/ledger/format.ts";
import type { Limits } from "../../../src/model/loop.ts";
import { attemptBudget, overBudget, pauseBefore, roundBudget } from "../../../src/round/rules/budget.ts";
import { attempt, ended, ledgerOf, loopOf, RED, round } from "../../support/ledger-of.ts";

const limitsOf = (limits: Partial<Limits> = {}) => loopOf({ limits: { taskUsd: 10, attempts: 3, ...limits } }).limits;
const after = (parts: Parameters<typeof attempt>[2]) => ledgerOf(round(RED, [attempt("a", RED, parts)]));
const secondRound = (parts?: Parameters<typeof attempt>[2]) =>
  ledgerOf([round(RED, [attempt("a", RED, parts)]), round(RED)]);
const reviewed = ledgerOf(round(RED, [attempt("a", RED, { costUsd: 6 })], { reviews: [{ costUsd: 4, tokens: 1 }] }));
const afterStageWithNoAgent = ledgerOf([
  round(RED, [attempt("a", RED)], ended("passed", "a", { next: { loop: "release" } })),
  round(RED, [], ended("passed", "a")),
  round(RED),
]);

test.each<[string, Ledger, Partial<Limits>]>([
  ["dollars left", after({ costUsd: 9.99 }), {}],
  ["an unknown cost under the default cap", after({ costUsd: null }), {}],
  [
    "an attempt that was lost before it could report",
    after({ costUsd: null, work: { ending: "cut-off", durationMs: 0 } }),
    { setAt: { usd: "fix.yml:3" } },
  ],
  ["the last round", after({}), { rounds: 1 }],
  ["an earlier round whose agent could not run", secondRound({ work: { ending: "unavailable" } }), { rounds: 1 }],
  ["a person's request after a stage with no agent", afterStageWithNoAgent, { rounds: 2 }],
  ["an earlier round that only verified", ledgerOf([round(RED, [], { kind: "verify" }), round(RED)]), { rounds: 1 }],
])("another attempt is allowed with %s", (_, ledger, limits) => {
  expect(overBudget(ledger, limitsOf(limits))).toBeUndefined();
});

test.each<[string, Ledger, Partial<Limits>]>([
  ["the task has cost $10.00 of its $10.00", after({ costUsd: 10 }), {}],
  ["the task has cost $11.00 of its $10.00", secondRound({ costUsd: 11 }), {}],
  ["the task has cost $10.00", reviewed, {}],
  ["the task has used 500 tokens of its 500", after({ tokens: 500 }), { taskTokens: 500 }],
  ["the task has had its 1 round (limits.rounds)", secondRound(), { rounds: 1 }],
  ["have it write cost_usd", after({ costUsd: null }), { setAt: { usd: "fix.yml:3" } }],
  ["have it write input_tokens", after({ tokens: null }), { setAt: { tokens: "fix.yml:3" } }],
])("another attempt is refused: %s", (reason, ledger, limits) => {
  expect(overBudget(ledger, limitsOf(limits))).toContain(reason);
});

test.each([
  { spent: 4, attemptUsd: undefined, perAttempt: 6, perRound: 6 },
  { spent: 4, attemptUsd: 1, perAttempt: 1, perRound: 3 },
  { spent: 8, attemptUsd: 5, perAttempt: 2, perRound: 2 },
  { spent: 12, attemptUsd: undefined, perAttempt: -2, perRound: 0 },
])("with $spent of 10 dollars spent and attempt_usd $attemptUsd", ({ spent, attemptUsd, perAttempt, perRound }) => {
  const [ledger, limits] = [after({ costUsd: spent }), limitsOf({ attemptUsd })];
  expect(attemptBudget(ledger, limits)).toBe(perAttempt);
  expect(roundBudget(ledger, limits)).toBe(perRound);
});

test.each([
  [1, 0],
  [2, 1000],
  [3, 2000],
  [4, 3000],
])("the pause before attempt %i is %i ms", (number, ms) => {
  expect(pauseBefore(number, limitsOf({ intervalMs: 1000, backoff: 2, maxIntervalMs: 3000 }))).toBe(ms);
});
