import { expect, test } from "vitest";
import { apply } from "../../src/ledger/apply.ts";
import type { Change } from "../../src/ledger/changes.ts";
import type { Item, Plan } from "../../src/ledger/format.ts";
import { freeze, openItems, readyItems } from "../../src/plan/items.ts";
import { parsePlan } from "../../src/plan/parse-plan.ts";
import { GREEN, ledgerOf, round } from "../support/ledger-of.ts";

const after = (plan: Plan, ...changes: Change[]) => apply(ledgerOf(round(GREEN), { plan }), ...changes).plan as Plan;
const close = (item: number, how: "proven" | "unproven" = "proven"): Change => ({ type: "item-closed", item, how });
const numbers = (items: Item[]) => items.map(({ number }) => number);
const frozen = (text: string, previous?: Plan, trustTicks = false) =>
  freeze("tasks.md", "1", parsePlan("tasks.md", Buffer.from(text)), previous, trustTicks);

test("a tick closes an item only when it is trusted", () => {
  expect(numbers(openItems(frozen("- [x] A\n- [ ] B")))).toEqual([1, 2]);
  expect(frozen("- [x] A\n- [ ] B", undefined, true).items.map(({ closed }) => closed)).toEqual(["given", undefined]);
});

test("after an edit a moved item stays closed, but its twin and an item with a new check are open", () => {
  const plan = after(frozen("- [ ] A\n- [ ] B\n  check: old"), close(1, "unproven"), close(2));
  const edited = frozen("- [ ] B\n  check: new\n- [ ] A\n- [ ] A", plan);
  expect(edited.items.map(({ closed }) => closed)).toEqual([undefined, "unproven", undefined]);
});

test("items are ready by priority, then number, once their needs are closed", () => {
  const stories = [{}, { priority: 2 }, { priority: 1 }, { priority: 0, needs: [1] }, { priority: 1 }];
  const bytes = Buffer.from(JSON.stringify({ userStories: stories.map((story) => ({ title: "A", ...story })) }));
  const plan = freeze("prd.json", "1", parsePlan("prd.json", bytes), undefined, true);
  expect(numbers(readyItems(plan))).toEqual([3, 5, 2, 1]);
  expect(numbers(readyItems(after(plan, close(1))))).toEqual([4, 3, 5, 2]);
});

test("closing and reopening forget the work, and the round's end frees the claims", () => {
  const started = [1, 2, 3, 4].map((item): Change => ({ type: "item-started", item, startTree: "0".repeat(40) }));
  const claimed = (plan: Plan) => numbers(plan.items.filter(({ claim }) => claim));
  const closed = after(frozen("- [ ] A\n- [ ] B\n- [ ] C\n- [ ] D"), ...started, close(1));
  expect(closed.items[0]).toEqual({ number: 1, title: "A", detail: "", needs: [], closed: "proven" });
  const reopened = after(closed, { type: "item-reopened", item: 1 }, { type: "item-reopened", item: 2 });
  expect(reopened.items.slice(0, 2)).toEqual(frozen("- [ ] A\n- [ ] B").items);
  expect(claimed(reopened)).toEqual([3, 4]);
  expect(claimed(after(reopened, { type: "round-ended", conclusion: { outcome: "stopped", reason: "" } }))).toEqual([]);
});
