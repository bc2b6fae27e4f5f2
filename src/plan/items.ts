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
  // Each earlier item matches at most one new item, so closing one of two items with the same title closes only one.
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

/** The open items whose needs are closed, by priority. An item with no priority follows those that have one. */
export function readyItems(plan: Plan): Item[] {
  const open = openItems(plan);
  const waiting = new Set(open.map(({ number }) => number));
  const rank = ({ priority }: Item) => priority ?? Number.MAX_VALUE;
  return open
    .filter(({ needs }) => !needs.some((need) => waiting.has(need)))
    .sort((one, other) => rank(one) - rank(other) || one.number - other.number);
}

export function progressOf(plan: Plan): string {
  return `${plan.items.length - openItems(plan).length} of ${plan.items.length} items are closed`;
}
