import { messageOf, UsageError } from "../model/errors.ts";
import { oneLine } from "../text/format.ts";
import { FORMAT, type Ledger, ledgerSchema } from "./format.ts";

const MOST_MIB = 64;

/** Throws for a ledger that is damaged or of a newer format. Fields that this version does not know are ignored. */
export function parseLedger(content: Buffer | undefined, ref: string): Ledger {
  const damaged = (cause: string) =>
    new UsageError(
      `the ledger ${ref} is damaged (${oneLine(cause, 200)}); move that ref back to an earlier commit, or delete it to start the task afresh`,
    );
  if (!content) throw damaged("it has no ledger.json");
  if (content.length > MOST_MIB * 2 ** 20) {
    throw new UsageError(
      `the ledger ${ref} is larger than ${MOST_MIB} MiB; go on in a new task, from this one's branch`,
    );
  }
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

/** For whoever is about to write the ledger, and would drop those fields. */
export function refuseUnknownFields(content: Buffer, ref: string): void {
  const unknown = droppedField(JSON.parse(content.toString()), parseLedger(content, ref));
  if (unknown) {
    throw new UsageError(
      `the ledger ${ref} has the field ${oneLine(unknown.join("."), 200)}, which this version does not know; upgrade untilgreen`,
    );
  }
}

/** The path of a field that parsing left out. */
function droppedField(stored: unknown, parsed: unknown): string[] | undefined {
  if (typeof stored !== "object" || !stored || typeof parsed !== "object" || !parsed) return undefined;
  for (const [key, value] of Object.entries(stored)) {
    const path = Object.hasOwn(parsed, key) ? droppedField(value, Reflect.get(parsed, key)) : [];
    if (path) return [key, ...path];
  }
  return undefined;
}
