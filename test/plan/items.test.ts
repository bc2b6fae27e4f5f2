import { expect, test } from "vitest";
import type { Item, Plan } from "../../src/ledger/format.ts";
import {
  claimItems,
  closeItem,
  freeze,
  openItems,
  readyItems,
  releaseClaims,
  reopenItem,
} from "../../src/plan/items.ts";
import { parsePlan } from "../../src/plan/parse-plan.ts";

const minute = (number: number) => new Date(Date.UTC(2030, 0, 1, 0, number));
const numbers = (items: Item[]) => items.map(({ number }) => number);
const frozen = (text: string, previous?: Plan, trustTicks = false) =>
  freeze("tasks.md", "1", parsePlan("tasks.md", Buffer.from(text)), previous, trustTicks);

test("a tick closes an item only when it is trusted", () => {
  expect(numbers(openItems(frozen("- [x] A\n- [ ] B")))).toEqual([1, 2]);
  expect(frozen("- [x] A\n- [ ] B", undefined, true).items.map(({ closed }) => closed)).toEqual(["given", undefined]);
});

test("after an edit a moved item stays closed, but its twin and an item with a new check are open", () => {
  const plan = frozen("- [ ] A\n- [ ] B\n  check: old");
  closeItem(plan, 1, "me", "unproven");
  closeItem(plan, 2, "me", "proven");
  const edited = frozen("- [ ] B\n  check: new\n- [ ] A\n- [ ] A", plan);
  expect(edited.items.map(({ closed }) => closed)).toEqual([undefined, "unproven", undefined]);
});

test("items are ready by priority, then number, once their needs are closed", () => {
  const stories = [{}, { priority: 2 }, { priority: 1 }, { priority: 0, needs: [1] }, { priority: 1 }];
  const bytes = Buffer.from(JSON.stringify({ userStories: stories.map((story) => ({ title: "A", ...story })) }));
  const plan = freeze("prd.json", "1", parsePlan("prd.json", bytes), undefined, true);
  expect(numbers(readyItems(plan, minute(0)))).toEqual([3, 5, 2, 1]);
  closeItem(plan, 1, "me", "proven");
  expect(numbers(readyItems(plan, minute(0)))).toEqual([4, 3, 5, 2]);
});

test("an expired claim passes to the next owner, and the first can no longer close the item", () => {
  const plan = frozen("- [ ] A\n- [ ] B\n- [ ] C");
  expect(numbers(claimItems(plan, "slow", minute(5), minute(0), 2))).toEqual([1, 2]);
  expect(numbers(readyItems(plan, minute(4)))).toEqual([3]);
  expect(numbers(claimItems(plan, "next", minute(10), minute(5), 1))).toEqual([1]);
  const before = structuredClone(plan);
  expect(closeItem(plan, 1, "slow", "proven")).toBe(false);
  expect(plan).toEqual(before);
  expect(closeItem(plan, 2, "slow", "proven")).toBe(true);
  expect(closeItem(plan, 2, "slow", "proven")).toBe(false);
});

test("closing and reopening forget the work, and a release frees the claims", () => {
  const plan = frozen("- [ ] A\n- [ ] B\n- [ ] C\n- [ ] D");
  for (const owner of ["a", "b", "c", "d"]) claimItems(plan, owner, minute(5), minute(0), 1);
  for (const item of plan.items) item.startTree = "0".repeat(40);
  closeItem(plan, 1, "a", "proven");
  expect(plan.items[0]).toEqual({ number: 1, title: "A", detail: "", needs: [], closed: "proven" });
  reopenItem(plan, 1);
  reopenItem(plan, 2);
  expect(plan.items.slice(0, 2)).toEqual(frozen("- [ ] A\n- [ ] B").items);
  expect(numbers(readyItems(plan, minute(0)))).toEqual([1, 2]);
  releaseClaims(plan);
  expect(numbers(readyItems(plan, minute(0)))).toEqual([1, 2, 3, 4]);
});
