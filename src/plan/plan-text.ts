import { isUtf8 } from "node:buffer";
import { UsageError } from "../model/errors.ts";
import { encodingOf } from "../text/decode.ts";

const MOST_BYTES = 1024 * 1024;

/** Puts `text` in the place of a range of a plan's text. */
export interface Splice {
  from: number;
  to: number;
  text: string;
}

export interface PlanText {
  /** Tidied character for character, so that a place in it is a place in the file. */
  text: string;
  /** The file with these changes, which are in order, and every other byte as it was. */
  spliced(splices: Splice[]): Buffer;
}

export function planText(path: string, bytes: Buffer): PlanText {
  if (bytes.length > MOST_BYTES) {
    throw new UsageError(
      `${path}: the plan is larger than 1 MiB; move the background to other files, or split the task`,
    );
  }
  const { raw, shown = raw, encode } = decodeReversibly(bytes);
  if (raw.includes("\0")) throw new UsageError(`${path}: this is not a text file; save it as UTF-8`);
  const start = raw.startsWith("\ufeff") ? 1 : 0;
  return {
    text: shown
      .slice(start)
      .replace(/\r(?!\n)/g, "\n")
      .replace(/[\u00a0\u2028\u2029]/g, " "),
    spliced(splices) {
      let result = "";
      let at = 0;
      for (const { from, to, text } of splices) {
        result += raw.slice(at, start + from) + text;
        at = start + to;
      }
      return encode(result + raw.slice(at));
    },
  };
}

function decodeReversibly(bytes: Buffer): { raw: string; shown?: string; encode(text: string): Buffer } {
  const encoding = encodingOf(bytes);
  if (encoding !== "utf-8") {
    const even = bytes.length - (bytes.length % 2);
    const turn = (units: Buffer) => (encoding === "utf-16be" ? Buffer.from(units).swap16() : units);
    return {
      raw: turn(bytes.subarray(0, even)).toString("utf16le"),
      encode: (text) => Buffer.concat([turn(Buffer.from(text, "utf16le")), bytes.subarray(even)]),
    };
  }
  if (isUtf8(bytes)) return { raw: bytes.toString(), encode: (text) => Buffer.from(text) };
  return {
    raw: bytes.toString("latin1"),
    shown: new TextDecoder("windows-1252").decode(bytes),
    encode: (text) => Buffer.from(text, "latin1"),
  };
}
