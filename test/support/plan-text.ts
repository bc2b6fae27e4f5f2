import { freeze } from "../../src/plan/items.ts";
import { parsePlan } from "../../src/plan/parse-plan.ts";
import { tickBuiltItems } from "../../src/plan/tick.ts";

/** The plan's file after agents have built every item that was open. */
export function tickAll(source: string, bytes: Buffer): Buffer {
  const plan = freeze(source, "1", parsePlan(source, bytes), undefined, true);
  const items = plan.items.map((item) => ({ ...item, closed: item.closed ?? "proven" }));
  return tickBuiltItems({ ...plan, items }, bytes);
}
