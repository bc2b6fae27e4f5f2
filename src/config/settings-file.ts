import { UsageError } from "../model/errors.ts";
import { decodeText } from "../text/decode.ts";

const MAX_SETTINGS_KIB = 128;

/** Decodes a settings file. A huge or binary file is refused before a parser spends time on it. */
export function decodeSettingsFile(path: string, bytes: Buffer): string {
  if (bytes.length > MAX_SETTINGS_KIB * 1024) {
    throw new UsageError(`${path}: the file is larger than ${MAX_SETTINGS_KIB} KiB; move long commands into a script`);
  }
  const text = decodeText(bytes);
  if (text.includes("\0")) throw new UsageError(`${path}: this is not a text file; save it as UTF-8`);
  // Text pasted from a web page often has no-break spaces, or a code fence around it.
  return text.replaceAll("\u00a0", " ").replace(/^(\s*)```\w*(\n[\s\S]*\n)```\s*$/, "$1$2");
}
