import { expect, test } from "vitest";
import { editsSince, lastCleanPass, turnedGreen } from "../../src/confirm/earlier-pass.ts";
import type { Round } from "../../src/ledger/format.ts";
import { attempt, check, confirmed, ended, examined, GREEN, ledgerOf, RED, round } from "../support/ledger-of.ts";

const passed = (baseline = GREEN, confirmation = confirmed()) =>
  round(baseline, [attempt("a", GREEN, { confirmation })], ended("passed", "a"));
const held = (baseline = GREEN) => round(baseline, [attempt("b", GREEN)], ended("needs_approval", "b"));
const verifying = round(GREEN, [], { kind: "verify" });

test.each<[string, Round[], number]>([
  ["a first round", [round(RED)], 0],
  ["a round after a pass", [passed(), round(GREEN)], 1],
  ["a round after a pass and a hold", [passed(), held(), round(GREEN)], 1],
  [
    "a round after a pass that allowed a shortcut",
    [passed(GREEN, { ...confirmed(), examination: examined() }), round(GREEN)],
    0,
  ],
  [
    "a round after the approval of a shortcut",
    [held(), { ...passed(GREEN, { ...confirmed(), examination: examined() }), kind: "approval" }, round(GREEN)],
    2,
  ],
  ["verifying the commit that passed", [passed(), verifying], 0],
  ["verifying a later commit", [passed(), held(), verifying], 1],
])("the last clean pass, for %s", (_, rounds, number) => {
  expect(lastCleanPass(ledgerOf(rounds))).toBe(number);
});

test.each<[string, Round[], string[], boolean]>([
  ["was red when the task began", [round(RED)], ["test"], true],
  ["was always green", [round(GREEN)], [], false],
  ["was red when this round began", [passed(), round(RED)], [], true],
  ["was red when a round began that is still held", [passed(), held(RED), verifying], [], true],
  ["was red only when a later round began that has passed", [passed(), passed(RED), round(GREEN)], [], false],
])("a check that %s", (_, rounds, red, expected) => {
  expect(turnedGreen(ledgerOf(rounds), { red, expected: {} }, GREEN)).toBe(expected);
});

test("an optional check that turns green does not count", () => {
  const checks = [check("lint", "passed", { required: false })];
  expect(turnedGreen(ledgerOf(round(GREEN)), { red: ["lint"], expected: {} }, checks)).toBe(false);
});

test.each([
  [0, "reference"],
  [1, "second"],
  [2, "second"],
  [3, undefined],
])("an edit since round %i is measured from %s", (number, from) => {
  const [reference, ...versions] = ["reference", "first", "second", "third"].map((id) => ({ mode: "100644", id }));
  const origins = [1, 1, 3].map((round) => ({ by: "agent", round }) as const);
  const ledger = ledgerOf([], {
    unapproved: [{ path: "a.js", kind: "source", reference, versions, origins }],
  });
  const edits = editsSince(ledger, number, [{ path: "a.js", before: reference, after: versions[2] }]);
  expect(edits[0]?.before?.id).toBe(from);
});
