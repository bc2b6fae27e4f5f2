import { expect, test } from "vitest";
import type { Hold, Round } from "../../../src/ledger/format.ts";
import type { Outcome } from "../../../src/model/outcome.ts";
import { approvalCarriesOver, openGates } from "../../../src/round/rules/edited-gate.ts";
import { attempt, confirmed, ended, GREEN, ledgerOf, RED, round } from "../../support/ledger-of.ts";

const gate = (...holds: Hold["kind"][]) =>
  round(RED, [attempt("a", GREEN, { confirmation: confirmed(...holds) })], ended("needs_approval", "a"));
const verified = (outcome: Outcome, ...holds: Hold["kind"][]) =>
  round(undefined, [], {
    ...ended(outcome, "edit"),
    kind: "verify",
    baseline: { tree: "edit", checks: GREEN, confirmation: confirmed(...holds) },
  });

test.each<[string, Round[], number[]]>([
  ["a gate", [gate()], [1]],
  ["a gate whose edit was refused", [gate(), verified("failed")], [1]],
  ["a gate that was shown again", [gate(), verified("needs_approval")], [2, 1]],
  ["a hold in a loop with no gate", [{ ...gate("tests"), hasHumanGate: false }], []],
  ["an approved gate", [gate(), round(GREEN, [], { ...ended("passed", "a"), kind: "approval" })], []],
  ["a gate that more work followed", [gate(), round(RED, [], ended("stalled", "a"))], []],
])("the open gates after %s", (_, rounds, numbers) => {
  expect(openGates(ledgerOf(rounds)).map(({ number }) => number)).toEqual(numbers);
});

test.each<[string, Round, Round, boolean]>([
  ["that passes", gate(), verified("needs_approval"), true],
  ["with the hold that was shown", gate("tests"), verified("needs_approval", "tests"), true],
  ["with a hold that was not shown", gate("tests"), verified("needs_approval", "tests", "rules"), false],
  ["that is refused", gate(), verified("failed"), false],
])("whether an approval carries over to an edit %s", (_, shown, checked, carries) => {
  expect(approvalCarriesOver(ledgerOf([shown, checked], { head: "edit" }), shown)).toBe(carries);
});
