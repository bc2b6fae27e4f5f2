import * as z from "zod";
import { type Item, itemFactsSchema, type Ledger } from "../format.ts";

/** What a plan has beyond format 1. An older version may since have replaced the plan, or reopened an item. */
export const planFactsSchema = z.object({
  /** These count only for this version of the plan. */
  notices: z.object({ version: z.string(), texts: z.array(z.string()) }).optional(),
  /** By `keyOf`. */
  items: z.record(z.string(), itemFactsSchema).optional(),
});

type PlanFacts = z.infer<typeof planFactsSchema>;

const keyOf = ({ number, closed, title }: Item) => `${number} ${closed} ${title}`;

export function withoutPlanFacts(ledger: Ledger): { rest: Ledger; planFacts: PlanFacts } {
  if (!ledger.plan) return { rest: ledger, planFacts: {} };
  const { notices, ...plan } = ledger.plan;
  const planFacts: PlanFacts = notices ? { notices: { version: plan.version, texts: [...notices] } } : {};
  const items = plan.items.map(({ noChange, leftOut, ...item }) => {
    if (noChange || leftOut) planFacts.items = { ...planFacts.items, [keyOf(item)]: { noChange, leftOut } };
    return item;
  });
  return { rest: { ...ledger, plan: { ...plan, items } }, planFacts };
}

export function withPlanFacts(ledger: Ledger, { notices, items: facts = {} }: PlanFacts): Ledger {
  const { plan } = ledger;
  if (!plan) return ledger;
  const items = plan.items.map((item) => ({ ...item, ...facts[keyOf(item)] }));
  return { ...ledger, plan: { ...plan, items, ...(notices?.version === plan.version && { notices: notices.texts }) } };
}
