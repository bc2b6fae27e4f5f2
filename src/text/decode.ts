import { isUtf8 } from "node:buffer";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { isUTF16BE, isUTF16LE } from "encoding-japanese/src/encoding-detect.js";

/** Replaces the characters from `from` up to `to` with `text`, which must be ASCII. */
export interface Splice {
  from: number;
  to: number;
  text: string;
}

/** Decodes a file that a person saved. Every line ending becomes "\n". */
export function decodeText(bytes: Buffer): string {
  return decodeKeepingLineEnds(bytes).replace(/\r\n?/g, "\n");
}

export function decodeKeepingLineEnds(bytes: Buffer): string {
  return decoderFor(bytes).decode(bytes);
}

/** For a script or manifest that the guard inspects. It must see the same text as the tool that runs the file. */
export function decodeUtf8(bytes: Buffer | undefined): string {
  return new TextDecoder().decode(bytes);
}

/** Edits a file and keeps every other byte. The splices are in order, and refer to `decodeKeepingLineEnds(bytes)`. */
export function spliceFile(bytes: Buffer, splices: readonly Splice[]): Buffer {
  const decoder = decoderFor(bytes);
  // The byte offset of each character. Encoding the text again would not restore a byte that was invalid.
  const offsets = [0];
  for (let end = 1; end <= bytes.length; end++) {
    const characters = decoder.decode(bytes.subarray(end - 1, end), { stream: true });
    offsets.push(...Array(characters.length).fill(end));
  }
  const parts: Buffer[] = [];
  let position = 0;
  for (const { from, to, text } of splices) {
    parts.push(bytes.subarray(offsets[position], offsets[from]), encodeAscii(text, decoder.encoding));
    position = to;
  }
  return Buffer.concat([...parts, bytes.subarray(offsets[position])]);
}

function decoderFor(bytes: Buffer) {
  return new TextDecoder(getBOMEncoding(bytes) ?? encodingWithoutBom(bytes));
}

/** Only exact tests are used, because a statistical detector misreads some short files. */
function encodingWithoutBom(bytes: Buffer): string {
  // A NUL byte after the first character is damage, and must not make the whole file UTF-16.
  const firstCharacter = bytes.subarray(0, 2);
  if (isUTF16LE(firstCharacter)) return "utf-16le";
  if (isUTF16BE(firstCharacter)) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

function encodeAscii(text: string, encoding: string): Buffer {
  const bytes = Buffer.from(text, encoding.startsWith("utf-16") ? "utf16le" : "ascii");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
