import type { Item, Plan } from "../ledger/format.ts";

type ItemState = "open" | "no_change" | "left_out" | NonNullable<Item["closed"]>;

/** The public JSON's `plan`. */
export interface PlanSummary {
  items: { number: number; title: string; state: ItemState; reason?: string }[];
  notices: readonly string[];
}

export function stateOf({ closed, noChange, leftOut }: Item): ItemState {
  if (noChange) return "no_change";
  return leftOut ? "left_out" : (closed ?? "open");
}

export function planSummary({ items, notices = [] }: Plan): PlanSummary {
  return {
    items: items.map((item) => {
      const { number, title, noChange, leftOut } = item;
      return { number, title, state: stateOf(item), reason: noChange?.reason ?? leftOut };
    }),
    notices,
  };
}
