import { messageOf, UsageError } from "../model/errors.ts";
import { oneLine } from "../model/text.ts";
import { FORMAT, type Ledger, ledgerSchema } from "./format.ts";

/** Throws for a ledger that this version cannot read whole, so that nothing is ever written over it. */
export function parseLedger(content: Buffer | undefined, ref: string): Ledger {
  const damaged = (cause: string) =>
    new UsageError(
      `the ledger ${ref} is damaged (${oneLine(cause, 200)}); move that ref back to an earlier commit, or delete it to start the task afresh`,
    );
  if (!content) throw damaged("it has no ledger.json");
  let stored: { format?: unknown } | null;
  try {
    stored = JSON.parse(content.toString());
  } catch (error) {
    throw damaged(messageOf(error));
  }
  if (typeof stored?.format === "number" && stored.format > FORMAT) {
    throw new UsageError(
      `the ledger ${ref} has format ${stored.format}, and this version reads ${FORMAT}; upgrade untilgreen`,
    );
  }
  const { data, error } = ledgerSchema.safeParse(stored);
  if (!data) throw damaged(`${error.issues[0]?.path.join(".")}: ${error.issues[0]?.message}`);
  return data;
}
