import type { Item, Plan, Round } from "../ledger/format.ts";
import { hasFeedback } from "../ledger/queries.ts";
import { progressOf } from "../plan/items.ts";
import { oneLine } from "../text/format.ts";

/** The part of a prompt that names the attempt's item. `isCheckGreen` says whether its own check passed before any work. */
export function planSection(plan: Plan | undefined, round: Round, isCheckGreen: boolean, loopDir: string): string {
  if (!plan) return "";
  const item = plan.items.find(({ number }) => number === round.attempts.at(-1)?.item);
  const state = `${progressOf(plan)} in ${plan.source === "issue" ? "the task's checklist" : plan.source}. The runner ticks them; you cannot.`;
  if (!item)
    return plan.items.every(({ closed }) => closed)
      ? state
      : `${state}\n\nTake no item yet. First make the checks pass.`;
  const heading = `Work on item ${item.number}, and on no other${item.phase ? ` (${item.phase})` : ""}: ${item.title}`;
  const parts = [state, heading, item.detail, subtaskRules(item), ...unbuiltNeeds(plan, item)];
  const feedback = hasFeedback(round) && feedbackRules(item, isCheckGreen);
  return [...parts, whatClosesIt(item, isCheckGreen, loopDir), feedback].filter(Boolean).join("\n\n");
}

function feedbackRules({ check }: Item, isCheckGreen: boolean): string {
  const act = "Act on the feedback too, but leave what it says about another open item to that item's agent.";
  if (check && !isCheckGreen) return act;
  return `${act} If you change files only for the feedback, and this item itself needs no change, still write nothing-to-do.md.`;
}

function subtaskRules({ detail }: Item): string {
  return [
    /\[x\]/i.test(detail) && "A ticked sub-task is done already. Do the others.",
    /\[ \]\\?\*\s/.test(detail) && "A sub-task with * after its box is optional, and you may leave it out.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** The agent would otherwise expect to find the work of every item that its own needs. */
function unbuiltNeeds({ items }: Plan, { needs }: Item): string[] {
  return items
    .filter(({ number }) => needs.includes(number))
    .flatMap(({ number, title, noChange, leftOut }) => {
      const need = `This item needs item ${number} (${oneLine(title, 100)})`;
      if (leftOut) return `${need}, which is ${leftOut} and was not built.`;
      const said = noChange && oneLine(noChange.reason, 300);
      return said ? `${need}, for which nothing was changed. Its agent said (not checked): ${said}` : [];
    });
}

function whatClosesIt({ check }: Item, isCheckGreen: boolean, loopDir: string): string {
  if (check && !isCheckGreen)
    return `It is done when this passes too: ${check}\nThat failed before any work on the item, so the item needs a change.`;
  const offer = `If the item needs no change, because it is done already or only asks you to confirm something, then change no file. Write what you checked and what you found to ${loopDir}/nothing-to-do.md. People will read that, and the item stays unticked. If the item needs work that you cannot do, use blocked.md instead.`;
  if (!check) return offer;
  return `This must pass too: ${check}\nIt passed before any work on the item, so it proves nothing. Add a test that fails without your change.\n\n${offer}`;
}
