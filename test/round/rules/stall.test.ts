import { expect, test } from "vitest";
import type { Attempt } from "../../../src/ledger/format.ts";
import type { Limits } from "../../../src/model/loop.ts";
import { stallOf } from "../../../src/round/rules/stall.ts";
import { attempt, check, GREEN, loopOf, round } from "../../support/ledger-of.ts";

const failing = (signature: string, failures = 5) => [check("test", "failed", { signature, failures })];
const changed = (tree: string, signature = tree) => attempt(tree, failing(signature));
const idle = attempt("start", failing("first"), { work: { changedFiles: 0 } });
const dear = (tree: string, failures: number, costUsd = 6) => attempt(tree, failing(tree, failures), { costUsd });
const closing = (tree: string, reopened: number[] = []) => attempt(tree, GREEN, { closed: true, reopened });

test.each<[string, Attempt[], string | undefined, Partial<Limits>?]>([
  ["new failures each time", [changed("a"), changed("b"), changed("c")], undefined],
  ["one idle attempt", [changed("a"), idle], undefined],
  ["two idle attempts", [idle, idle], "two attempts in a row changed nothing"],
  ["two idle attempts, with stall: 0", [idle, idle], undefined, { stall: 0 }],
  [
    "a return to an earlier attempt",
    [changed("a"), changed("b"), changed("a")],
    "the files are back to what attempt 1 left",
  ],
  ["a return to the start", [changed("a"), changed("start")], "the files are back to how the round began"],
  ["the same failure twice", [changed("a", "same"), changed("b", "same")], undefined],
  [
    "the same failure three times",
    ["a", "b", "c"].map((tree) => changed(tree, "same")),
    "3 attempts in a row failed with the same output",
  ],
  [
    "the same failure, with a closed item between",
    [changed("a", "same"), changed("b", "same"), closing("c"), changed("d", "same")],
    undefined,
  ],
  [
    "half the budget with no fewer failures",
    [dear("a", 5), dear("b", 6)],
    "half the budget went with no fewer failures",
  ],
  ["half the budget with fewer failures", [dear("a", 5), dear("b", 4)], undefined],
  ["half the budget in one attempt", [dear("a", 5, 12)], undefined],
  [
    "each closed item reopening another",
    [closing("a", [2]), closing("b", [1]), closing("c", [2])],
    "items reopen as fast as they close",
  ],
  ["one closed item that reopens none", [closing("a", [2]), closing("b"), closing("c", [2])], undefined],
])("%s", (_, attempts, expected, limits) => {
  expect(stallOf(round(failing("first"), attempts), loopOf({ limits: { stall: 3, ...limits } }).limits)).toBe(expected);
});
