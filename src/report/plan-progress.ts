import type { Item, Plan } from "../ledger/format.ts";
import { oneLine } from "../text/format.ts";
import { folded } from "./checks-table.ts";
import { prose } from "./inert.ts";

const MOST_LISTED = 60;

const emojiOf = ({ closed, claim }: Item) => (closed ? "✅" : claim ? "⏳" : "⬜");
function remarkOn({ closed, check }: Item): string {
  if (closed === "given") return " (ticked by a person)";
  if (closed !== "unproven") return "";
  return check ? " (unproven: its check was green already)" : " (unproven: it has no check of its own)";
}

const tally = ({ items }: Plan) => `${items.filter(({ closed }) => closed).length} of ${items.length} items closed`;

/** Lists the items with emoji, since a reader could tick checkboxes. A long plan is cut to the part in progress. */
export function planMarkdown(plan: Plan): string {
  const firstOpen = plan.items.findIndex(({ closed }) => !closed);
  const from = Math.max(0, Math.min(firstOpen - 10, plan.items.length - MOST_LISTED));
  const rows = plan.items
    .slice(from, from + MOST_LISTED)
    .map((item) => `${item.number}. ${emojiOf(item)} ${prose(oneLine(item.title, 120))}${remarkOn(item)}`);
  return rows.length <= 8
    ? `**Plan:** ${tally(plan)}\n\n${rows.join("\n")}`
    : folded(`<b>Plan:</b> ${tally(plan)}`, rows.join("\n"));
}

export function planText(plan: Plan): string {
  const rows = plan.items.map(
    (item) => `  [${item.closed ? "x" : " "}] ${item.number}. ${oneLine(item.title, 100)}${remarkOn(item)}`,
  );
  return [`Plan: ${tally(plan)}`, ...rows].join("\n");
}
