import { messageOf, UsageError } from "../model/errors.ts";
import { oneLine } from "../text/format.ts";
import { FORMAT, type Ledger, ledgerSchema } from "./format.ts";

const MOST_MIB = 64;

/** A ledger that this version cannot open. */
export class UnreadableLedger extends UsageError {
  constructor(
    readonly ref: string,
    readonly why: "damaged" | "newer" | "too large",
    causeAndFix: string,
  ) {
    super(`the ledger ${ref} ${causeAndFix}`);
  }
}

export function damagedLedger(ref: string, cause: string): UnreadableLedger {
  const fix = "move that ref back to an earlier commit, or delete it to start the task afresh";
  return new UnreadableLedger(ref, "damaged", `is damaged (${oneLine(cause, 200)}); ${fix}`);
}

export function refuseTooLarge(bytes: number, ref: string): void {
  if (bytes <= MOST_MIB * 2 ** 20) return;
  const fix = "go on in a new task, from this one's branch";
  throw new UnreadableLedger(ref, "too large", `is larger than ${MOST_MIB} MiB; ${fix}`);
}

/** Throws for a ledger that is damaged or of a newer format. Fields that this version does not know are ignored. */
export function parseLedger(content: Buffer | undefined, ref: string): Ledger {
  const damaged = (cause: string) => damagedLedger(ref, cause);
  if (!content) throw damaged("it has no ledger.json");
  refuseTooLarge(content.length, ref);
  let stored: { format?: unknown } | null;
  try {
    stored = JSON.parse(content.toString());
  } catch (error) {
    throw damaged(messageOf(error));
  }
  if (typeof stored?.format === "number" && stored.format > FORMAT) {
    throw new UnreadableLedger(
      ref,
      "newer",
      `has format ${stored.format}, and this version reads ${FORMAT}; upgrade untilgreen`,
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
