import { expect, test } from "vitest";
import { apply } from "../../src/ledger/apply.ts";
import { ledgerSchema } from "../../src/ledger/format.ts";
import { attempt, GREEN, ledgerOf, planOf, RED, round } from "../support/ledger-of.ts";

test("leaves the old ledger as it was, and the new one cannot be written to", () => {
  const before = ledgerOf(round(RED));
  const copy = structuredClone(before);
  const after = apply(before, { type: "attempt-started", agent: "script" }, { type: "head-moved", head: "a" });
  expect(before).toEqual(copy);
  expect(() => Object.assign(after.rounds[0].attempts[0], { costUsd: 0 })).toThrow(TypeError);
});

test.each([
  ["the baseline", round(undefined), { baseline: { tree: "ticked", checks: GREEN } }],
  [
    "the last attempt",
    round(RED, [attempt("a", RED)]),
    { attempts: [{ checks: GREEN, work: { commit: "b", tree: "ticked" } }] },
  ],
])("the verdicts on the head go to %s, with the tree that they ran on", (_, last, expected) => {
  const { rounds } = apply(ledgerOf(last, { head: "b" }), { type: "head-checked", tree: "ticked", checks: GREEN });
  expect(rounds[0]).toMatchObject(expected);
});

test("a killed round's attempt gets its commit, and the new round begins after it", () => {
  const { work, ...killed } = attempt("a", undefined);
  const ledger = apply(ledgerOf([round(RED, [killed]), round(undefined)]), { type: "attempt-committed", work });
  expect(ledger).toMatchObject({ head: "a", rounds: [{ attempts: [{ work }] }, { start: "a" }] });
});

test("a claim still has the expiry that format 1 requires", () => {
  const startTree = "0".repeat(40);
  const { plan } = apply(ledgerOf(round(GREEN), planOf({})), { type: "item-started", item: 1, startTree });
  expect(ledgerSchema.shape.plan.parse(plan)?.items[0].claim).toEqual({ owner: "local", until: expect.any(String) });
});
