// Searching and replacing in content that arrives in chunks. A match may lie across any number of them.

/** Those of `wanted` that occur in the content. */
export async function findInChunks(content: AsyncIterable<Buffer>, wanted: readonly string[]): Promise<string[]> {
  const overlap = Math.max(0, ...wanted.map((text) => Buffer.byteLength(text) - 1));
  const absent = new Set(wanted);
  let carried: Buffer = Buffer.alloc(0);
  for await (const chunk of content) {
    const window = Buffer.concat([carried, chunk]);
    for (const text of absent) if (window.includes(text)) absent.delete(text);
    carried = window.subarray(Math.max(0, window.length - overlap));
  }
  return wanted.filter((text) => !absent.has(text));
}

/** Like `String.replaceAll`. `wanted` must not be empty. */
export async function* replaceInChunks(
  content: AsyncIterable<Buffer>,
  wanted: string,
  replacement: string,
): AsyncGenerator<Buffer> {
  const [match, substitute] = [Buffer.from(wanted), Buffer.from(replacement)];
  let carried: Buffer = Buffer.alloc(0);
  for await (const chunk of content) {
    const window = Buffer.concat([carried, chunk]);
    const parts: Buffer[] = [];
    let position = 0;
    for (let at = window.indexOf(match); at !== -1; at = window.indexOf(match, position)) {
      parts.push(window.subarray(position, at), substitute);
      position = at + match.length;
    }
    // The last bytes wait for the next chunk, since a match may begin in them.
    const settled = Math.max(position, window.length - (match.length - 1));
    yield Buffer.concat([...parts, window.subarray(position, settled)]);
    carried = window.subarray(settled);
  }
  yield carried;
}
