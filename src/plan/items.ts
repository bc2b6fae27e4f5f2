import type { Item, Plan } from "../ledger/format.ts";
import type { PlannedItem } from "../model/playbook.ts";
import { leftOutNotices } from "./left-out.ts";
import type { ParsedPlan } from "./parse-plan.ts";

/** An item with the title and check of a closed one stays closed. Only a person's ticks and marks may be trusted. */
export function freeze(
  source: string,
  version: string,
  parsed: ParsedPlan,
  previous: Plan | undefined,
  trustTicks: boolean,
): Plan {
  const earlier = matchItems(parsed.items, previous?.items ?? []);
  const items = parsed.items.map((written, at): Item => {
    const { ticked: _ticked, openSubtasks: _openSubtasks, leftOut: _leftOut, ...item } = written;
    return { ...item, needs: [...item.needs], ...closingOf(written, earlier[at], trustTicks) };
  });
  const notices = [...leftOutNotices(source, items), ...parsed.notices];
  return { source, version, items, ...(notices.length > 0 && { notices }) };
}

/** For each written item, the frozen one with the same title and check. Of two with one title, each matches its own. */
export function matchItems(written: readonly Pick<Item, "title" | "check">[], frozen: readonly Item[]) {
  const unmatched = [...frozen];
  return written.map(({ title, check }) => {
    // The first release took the mark of an optional item for the start of its title.
    const at = unmatched.findIndex((item) => [title, `* ${title}`].includes(item.title) && item.check === check);
    return at < 0 ? undefined : unmatched.splice(at, 1)[0];
  });
}

function closingOf(
  { ticked, leftOut, openSubtasks = [] }: PlannedItem,
  earlier: Item | undefined,
  trustTicks: boolean,
): Pick<Item, "closed" | "noChange" | "leftOut"> {
  const { closed, noChange, detail = "" } = earlier ?? {};
  const hasNewSubtask = openSubtasks.some((line) => !detail.includes(line));
  const isTickedByPerson = ticked && (trustTicks || (closed === "given" && !earlier?.leftOut));
  const wasClosedByRunner = closed && closed !== "given" && !hasNewSubtask;
  if (wasClosedByRunner && !noChange) return { closed };
  if (isTickedByPerson) return { closed: "given" };
  if (wasClosedByRunner) return { closed, noChange };
  return leftOut && (trustTicks || earlier?.leftOut) ? { closed: "given", leftOut } : {};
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
