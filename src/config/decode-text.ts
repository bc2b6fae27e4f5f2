import { UsageError } from "../model/errors.ts";

const MAX_SETTINGS_KIB = 128;

/** Text as editors and shells save it: UTF-8 or UTF-16, with or without a byte order mark, with any line ending. */
export function decodeText(bytes: Buffer): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, "\n");
}

/** Refuses what cannot be hand-written settings before a parser spends time on it. */
export function decodeSettingsFile(path: string, bytes: Buffer): string {
  if (bytes.length > MAX_SETTINGS_KIB * 1024) {
    throw new UsageError(`${path}: the file is larger than ${MAX_SETTINGS_KIB} KiB; move long commands into a script`);
  }
  const text = decodeText(bytes);
  if (text.includes("\0")) throw new UsageError(`${path}: this is not a text file; save it as UTF-8`);
  // Both come with pasting from a web page: no-break spaces, and the fence around the example.
  return text.replaceAll("\u00a0", " ").replace(/^(\s*)```\w*(\n[\s\S]*\n)```\s*$/, "$1$2");
}

function encodingOf([first, second]: Buffer): string {
  // Without a mark, the zero half of an ASCII first character gives UTF-16 away.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}
