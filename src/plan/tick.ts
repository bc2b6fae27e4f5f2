import type { Plan } from "../ledger/format.ts";
import { spliceFile } from "../text/decode.ts";
import { matchItems } from "./items.ts";
import { readEntries } from "./parse-plan.ts";

/** The plan's file with each item ticked that agents built. All else is kept, its encoding and line ends included. */
export function tickBuiltItems({ source, items }: Plan, bytes: Buffer): Buffer {
  const { entries } = readEntries(source, bytes);
  const frozen = matchItems(entries, items);
  const ticks = entries.flatMap((entry, at) => {
    const { closed, noChange } = frozen[at] ?? {};
    return closed && closed !== "given" && !noChange ? entry.ticks : [];
  });
  const inFileOrder = ticks.sort((one, other) => one.from - other.from);
  return ticks.length > 0 ? spliceFile(bytes, inFileOrder) : bytes;
}
