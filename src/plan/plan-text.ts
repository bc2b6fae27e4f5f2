import { UsageError } from "../model/errors.ts";
import { decodeKeepingLineEnds } from "../text/decode.ts";

const MOST_BYTES = 1024 * 1024;

/** A plan's text, with unusual spaces and line endings replaced one for one, so that positions suit `spliceFile`. */
export function planText(path: string, bytes: Buffer, decode = decodeKeepingLineEnds): string {
  if (bytes.length > MOST_BYTES) {
    throw new UsageError(
      `${path}: the plan is larger than 1 MiB; move the background to other files, or split the task`,
    );
  }
  const text = decode(bytes);
  if (text.includes("\0")) throw new UsageError(`${path}: this is not a text file; save it as UTF-8`);
  return text.replace(/\r(?!\n)/g, "\n").replace(/[\u00a0\u2028\u2029]/g, " ");
}
