import { groupBy } from "../model/lists.ts";
import type { PlannedItem } from "../model/playbook.ts";
import { listOf } from "../text/format.ts";

/**
 * Follows the needs of the items that the plan leaves out. An item that needs a deferred or a blocked one cannot be
 * built either. An optional item that other work needs is built after all. The needs must have no cycle.
 */
export function settleLeftOut(planned: readonly PlannedItem[]): PlannedItem[] {
  const items = planned.map((item) => ({ ...item }));
  const needsOf = ({ needs }: PlannedItem) => needs.flatMap((number) => items[number - 1] ?? []);
  const isWork = ({ ticked, leftOut }: PlannedItem) => !ticked && !leftOut;
  const holdsBack = ({ leftOut }: PlannedItem) => !!leftOut && leftOut !== "optional" && leftOut !== "cancelled";

  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const item of items.filter(isWork)) {
      const optional = needsOf(item).filter(({ leftOut }) => leftOut === "optional");
      for (const need of optional) delete need.leftOut;
      if (needsOf(item).some(holdsBack)) item.leftOut = "waiting";
      hasChanged ||= optional.length > 0 || !!item.leftOut;
    }
  }
  return items;
}

/** Tells a person which items will not be built, and how to change that. Nobody expects a cancelled one. */
export function leftOutNotices(path: string, items: readonly Pick<PlannedItem, "number" | "leftOut">[]): string[] {
  const leftOut = items.filter((item) => item.leftOut && item.leftOut !== "cancelled");
  return [...groupBy(leftOut, (item) => item.leftOut)].map(([why, some]) => {
    const names = listOf(some.map(({ number }) => `item ${number}`));
    if (why === "optional")
      return `${path}: optional items are left out (${names}); remove an item's * to have it built`;
    if (why === "waiting") return `${path}: items that need a deferred or blocked one are left out (${names})`;
    return `${path}: ${why} items are left out (${names}); set an item's status to "pending" to have it built`;
  });
}
