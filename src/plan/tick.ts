import { spliceFile } from "../text/decode.ts";
import { readEntries } from "./parse-plan.ts";

/** The same file with every item ticked, and all else kept, its encoding and line ends included. */
export function tickAll(path: string, bytes: Buffer): Buffer {
  const ticks = readEntries(path, bytes).flatMap((entry) => entry.ticks);
  return spliceFile(bytes, ticks);
}
