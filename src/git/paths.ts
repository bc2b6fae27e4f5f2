import { isUtf8 } from "node:buffer";

// To git, a file name is bytes. In a name that is not UTF-8, each byte above 127 is decoded as a lone surrogate, so
// that encoding the name gives the same bytes back.

/** Each part of the path is decoded by itself, so that a pattern for a folder still matches an odd file name in it. */
export function decodePath(bytes: Buffer): string {
  const names = bytes.toString("latin1").split("/");
  return names.map((name) => decodeName(Buffer.from(name, "latin1"))).join("/");
}

function decodeName(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return Array.from(bytes, (byte) => String.fromCharCode(byte < 0x80 ? byte : 0xdc00 + byte)).join("");
}

export function encodePath(path: string): Buffer {
  if (!/\p{Cs}/u.test(path)) return Buffer.from(path);
  return Buffer.concat(
    Array.from(path, (char) => (/\p{Cs}/u.test(char) ? Buffer.of(char.charCodeAt(0) - 0xdc00) : Buffer.from(char))),
  );
}

/** The fields of git's `-z` output. */
export function splitFields(output: Buffer): string[] {
  if (isUtf8(output)) return output.toString().split("\0").slice(0, -1);
  const fields = output.toString("latin1").split("\0").slice(0, -1);
  return fields.map((field) => decodePath(Buffer.from(field, "latin1")));
}

export function joinFields(fields: readonly string[]): Buffer {
  return encodePath(fields.map((field) => `${field}\0`).join(""));
}
