import type { Item, Plan } from "../ledger/format.ts";
import type { PlannedItem } from "../model/playbook.ts";

/** An item with the title and check of a closed one stays closed. Only a person's ticks may be trusted. */
export function freeze(
  source: string,
  version: string,
  planned: PlannedItem[],
  previous: Plan | undefined,
  trustTicks: boolean,
): Plan {
  // Each earlier item answers for one new item, so that a repeated title is not closed by its twin.
  const unmatched = [...(previous?.items ?? [])];
  const items = planned.map(({ ticked, ...item }): Item => {
    const at = unmatched.findIndex(({ title, check }) => title === item.title && check === item.check);
    const [earlier] = at < 0 ? [] : unmatched.splice(at, 1);
    const closed = earlier?.closed ?? (trustTicks && ticked ? "given" : undefined);
    return { ...item, needs: [...item.needs], ...(closed && { closed }) };
  });
  return { source, version, items };
}

export function openItems(plan: Plan): Item[] {
  return plan.items.filter((item) => !item.closed);
}

/** What may be taken now, first things first. An item with no priority follows those that have one. */
export function readyItems(plan: Plan, now: Date): Item[] {
  const open = openItems(plan);
  const waiting = new Set(open.map(({ number }) => number));
  const rank = ({ priority }: Item) => priority ?? Number.MAX_VALUE;
  return open
    .filter(({ needs }) => !needs.some((need) => waiting.has(need)))
    .filter(({ claim }) => !claim || new Date(claim.until) <= now)
    .sort((one, other) => rank(one) - rank(other) || one.number - other.number);
}

/** Like every change here, a claim counts only once the ledger has been saved. */
export function claimItems(plan: Plan, owner: string, until: Date, now: Date, most: number): Item[] {
  const items = readyItems(plan, now).slice(0, Math.max(0, most));
  for (const item of items) item.claim = { owner, until: until.toISOString() };
  return items;
}

/** False if it is closed already or another owner has claimed it. An expired claim that nobody took over still serves. */
export function closeItem(plan: Plan, number: number, owner: string, how: NonNullable<Item["closed"]>): boolean {
  const item = itemOf(plan, number);
  if (!item || item.closed || (item.claim && item.claim.owner !== owner)) return false;
  item.closed = how;
  endWork(item);
  return true;
}

export function reopenItem(plan: Plan, number: number): void {
  const item = itemOf(plan, number);
  if (!item) return;
  delete item.closed;
  endWork(item);
}

export function releaseClaims(plan: Plan): void {
  for (const item of plan.items) delete item.claim;
}

function itemOf(plan: Plan, number: number): Item | undefined {
  return plan.items.find((item) => item.number === number);
}

function endWork(item: Item): void {
  delete item.claim;
  delete item.startTree;
}
