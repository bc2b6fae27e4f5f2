/** Text as editors and shells save it: UTF-8 or UTF-16, with or without a byte order mark, with any line ending. */
export function decodeText(bytes: Buffer): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, "\n");
}

export function encodingOf([first, second]: Buffer): "utf-8" | "utf-16le" | "utf-16be" {
  // Without a mark, the zero half of an ASCII first character gives UTF-16 away.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}
