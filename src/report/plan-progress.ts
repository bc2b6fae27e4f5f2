import type { Item, Plan } from "../ledger/format.ts";
import { unchangedItems } from "../ledger/queries.ts";
import { oneLine } from "../text/format.ts";
import { folded } from "./checks-table.ts";
import { code, inertInLog, prose } from "./inert.ts";
import { joinParts } from "./parts.ts";
import { stateOf } from "./plan-summary.ts";

const MOST_LISTED = 60;
const MOST_REASONS = 20;
const REASONS_TITLE = "Items that stay unticked, with the agent's reason for changing nothing (not checked)";

const staysUnticked = ({ noChange, leftOut }: Item) => !!noChange || !!leftOut;

function emojiOf(item: Item): string {
  if (staysUnticked(item)) return "➖";
  return item.closed ? "✅" : item.claim ? "⏳" : "⬜";
}

function remarkOn(item: Item): string {
  switch (stateOf(item)) {
    case "given":
      return " (ticked by a person)";
    case "left_out":
      return ` (left out: ${item.leftOut === "waiting" ? "it needs an item that is left out" : item.leftOut})`;
    case "no_change":
      return " (closed without a change)";
    case "unproven":
      return item.check ? " (unproven: its check was green already)" : " (unproven: it has no check of its own)";
    default:
      return "";
  }
}

const tally = ({ items }: Plan) => `${items.filter(({ closed }) => closed).length} of ${items.length} items closed`;

/** One row for each of the first items that were closed with no change. `quote` makes the agent's text inert. */
function reasonRows(plan: Plan, quote: (text: string) => string): string[] {
  const items = unchangedItems({ plan });
  const rows = items
    .slice(0, MOST_REASONS)
    .map(({ number, noChange }) => `Item ${number}: ${quote(oneLine(noChange?.reason ?? "", 300))}`);
  return items.length > rows.length ? [...rows, `and ${items.length - rows.length} more`] : rows;
}

/** Lists the items with emoji, since a reader could tick checkboxes. A long plan is cut to the part in progress. */
export function planMarkdown(plan: Plan): string {
  const firstOpen = plan.items.findIndex(({ closed }) => !closed);
  const from = Math.max(0, Math.min(firstOpen - 10, plan.items.length - MOST_LISTED));
  const rows = plan.items
    .slice(from, from + MOST_LISTED)
    .map((item) => `${item.number}. ${emojiOf(item)} ${prose(oneLine(item.title, 120))}${remarkOn(item)}`);
  const reasons = reasonRows(plan, code).map((row) => `- ${row}`);
  const notices = plan.notices?.map((notice) => `> - ${prose(notice)}`) ?? [];
  return joinParts(
    rows.length <= 8
      ? `**Plan:** ${tally(plan)}\n\n${rows.join("\n")}`
      : folded(`<b>Plan:</b> ${tally(plan)}`, rows.join("\n")),
    reasons.length > 0 && `**${REASONS_TITLE}:**\n${reasons.join("\n")}`,
    notices.length > 0 && `> [!NOTE]\n> About the plan:\n${notices.join("\n")}`,
  );
}

export function planText(plan: Plan): string {
  const rows = plan.items.map((item) => {
    const mark = item.closed && !staysUnticked(item) ? "x" : " ";
    return `  [${mark}] ${item.number}. ${oneLine(item.title, 100)}${remarkOn(item)}`;
  });
  const notices = plan.notices?.map((notice) => `  notice: ${notice}`) ?? [];
  return [`Plan: ${tally(plan)}`, ...rows, ...notices].join("\n");
}

/** The agent's reasons, for a terminal or a job's log. Empty if no item was closed without a change. */
export function unchangedItemsText(plan: Plan): string {
  const rows = reasonRows(plan, inertInLog).map((row) => `  ${row}`);
  return rows.length > 0 ? [`${REASONS_TITLE}:`, ...rows].join("\n") : "";
}
