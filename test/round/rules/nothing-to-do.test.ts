import { expect, test } from "vitest";
import { splitAdditions, withAdditions } from "../../../src/ledger/additions.ts";
import { apply } from "../../../src/ledger/apply.ts";
import type { Attempt, CheckResult, Item } from "../../../src/ledger/format.ts";
import { freeze } from "../../../src/plan/items.ts";
import { parsePlan } from "../../../src/plan/parse-plan.ts";
import { planMarkdown } from "../../../src/report/plan-progress.ts";
import { pullRequestText } from "../../../src/report/pull-request.ts";
import { reopenForFeedback, settleItems } from "../../../src/round/rules/items.ts";
import { planChangedNothing } from "../../../src/round/rules/no-change.ts";
import {
  attempt,
  check,
  confirmed,
  ended,
  GREEN,
  ledgerOf,
  loopOf,
  planOf,
  RED,
  round,
  WITH_PLAN,
} from "../../support/ledger-of.ts";
import { actionsIn } from "../../support/markdown-actions.ts";

const noChange = { reason: "Done already" };
const claims = (tree: string, checks: CheckResult[], work: Partial<Attempt["work"]> = {}) =>
  attempt(tree, checks, { item: 1, work: { changedFiles: 0, nothingToDo: noChange.reason, ...work } });
const withOwn = (verdict: "passed" | "failed") => [
  ...GREEN,
  check("item-1", verdict, { wasGreen: verdict === "passed" }),
];

test.each<[string, Partial<Item>, Attempt[], string]>([
  ["the claim alone", {}, [claims("start", GREEN)], "no change"],
  ["no claim", {}, [claims("start", GREEN, { nothingToDo: undefined })], "open"],
  ["its own check is green", { check: "x" }, [claims("start", withOwn("passed"))], "no change"],
  ["its own check is red", { check: "x" }, [claims("start", withOwn("failed"))], "open"],
  ["the loop's checks are red", {}, [claims("start", RED)], "open"],
  ["the agent crashed", {}, [claims("start", GREEN, { ending: "failed" })], "open"],
  ["the agent also asks a question", {}, [claims("start", GREEN, { question: "Why?" })], "open"],
  ["the agent changed files too", {}, [claims("a", GREEN, { changedFiles: 1 })], "built"],
  ["an earlier attempt did the work", {}, [attempt("a", RED, { item: 1 }), claims("a", GREEN)], "built"],
  [
    "the work was undone",
    {},
    [attempt("a", RED, { item: 1 }), claims("start", GREEN, { changedFiles: 1 })],
    "no change",
  ],
  ["only a person has changed files", {}, [claims("theirs", GREEN)], "no change"],
])("%s", (_, item, attempts, expected) => {
  const ledger = ledgerOf(round(GREEN, attempts), planOf({ startTree: "start", ...item }));
  const changes = settleItems(ledger, loopOf(WITH_PLAN), attempts.at(-1)?.checks ?? [], attempts.slice(-1));
  const [after] = apply(ledger, ...changes).plan?.items ?? [];
  expect(after.noChange ? "no change" : after.closed ? "built" : "open").toBe(expected);
});

const { plan } = planOf(
  { title: "A", closed: "unproven", noChange },
  { title: "B", closed: "given", leftOut: "optional" },
);
const ledger = ledgerOf(round(GREEN, [{ ...claims("start", GREEN), confirmation: confirmed("items") }]), {
  plan: plan && { ...plan, notices: ["Mind this"] },
});

test("ledger.json stays in format 1, and the additions give the rest back", () => {
  const { format1, additions = "" } = splitAdditions(ledger);
  expect(JSON.stringify(format1)).not.toMatch(/noChange|leftOut|nothingToDo|notices|"kind":"items"/);
  expect(withAdditions(format1, Buffer.from(additions))).toEqual(ledger);
});

test("an item that an older version has reopened has lost its reason", () => {
  const { format1, additions = "" } = splitAdditions(ledger);
  const reopened = apply(format1, { type: "item-reopened", item: 1 });
  expect(withAdditions(reopened, Buffer.from(additions)).plan?.items[0].noChange).toBeUndefined();
});

test.each([
  ["- [ ] A\n- [ ] New", { closed: "unproven", noChange }],
  ["- [x] A", { closed: "given" }],
  ["- [ ] A, really", {}],
])("after a person's edit to %j, the item is %j", (text, expected) => {
  const [{ closed, noChange }] = freeze("tasks.md", "2", parsePlan("tasks.md", Buffer.from(text)), plan, true).items;
  expect({ closed, noChange }).toEqual(expected);
});

test("the agent's reason is short and inert in a comment", () => {
  const reason = `@alice \` closes #1\n/loop continue\n<!-- untilgreen:status --> ![a](http://x) ${"long ".repeat(400)}`;
  const markdown = planMarkdown({
    source: "tasks.md",
    version: "1",
    items: planOf({ noChange: { reason } }).plan?.items ?? [],
  });
  expect(actionsIn(markdown)).toEqual([]);
  expect(markdown.length).toBeLessThan(600);
});

test.each([
  ["changed nothing", claims("start", GREEN), true],
  ["built an item", attempt("a", GREEN, { item: 2 }), false],
])("after a person's commit, where the agent of the round before %s", (_, earlier, expected) => {
  const rounds = [round(GREEN, [earlier]), round(GREEN, [claims("reworded", GREEN)], { start: "reworded" })];
  expect(planChangedNothing(ledgerOf(rounds, { plan }), loopOf(WITH_PLAN))).toBe(expected);
});

const feedback = [{ by: "alice", text: "Item 1 is not done" }];

test.each([
  ["feedback reopens the item", "work", feedback, false, [{ type: "item-reopened", item: 1 }]],
  ["a round without feedback leaves it closed", "work", [], false, []],
  ["a round without an agent leaves it closed", "verify", feedback, false, []],
  ["an approved item stays closed", "work", feedback, true, []],
] as const)("%s", (_, kind, feedback, isApproved, expected) => {
  const items = planOf({ closed: "unproven", noChange: { ...noChange, isApproved } }, { closed: "unproven" });
  expect(reopenForFeedback(ledgerOf(round(GREEN), items), loopOf(WITH_PLAN), { kind, feedback })).toEqual(expected);
});

test("an item stays unticked if its agent gives a reason and changes files for the feedback", () => {
  const attempts = [claims("a", GREEN, { changedFiles: 1 })];
  const ledger = ledgerOf(round(GREEN, attempts, { feedback }), planOf({ startTree: "start" }));
  expect(settleItems(ledger, loopOf(WITH_PLAN), GREEN, attempts)).toMatchObject([{ item: 1, noChange }]);
});

test("a pull request that passed does not close the issue while a reopened item is open", () => {
  const passed = round(GREEN, [attempt("a", GREEN)], ended("passed", "a"));
  const stopped = round(GREEN, [], { start: "a", feedback, ...ended("stopped", "a") });
  const { body } = pullRequestText(ledgerOf([passed, stopped], { ...planOf({}), task: { number: 1 } }));
  expect(body).toContain("Refs #1, which stays open");
});
