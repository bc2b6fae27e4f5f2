import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";

/**
 * Opens a file that an agent or a check wrote. Only a regular file is read, because a link could point at a secret and
 * a pipe would hang.
 */
export function openRegularFile(path: string): number | undefined {
  let file: number;
  try {
    file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  } catch {
    return undefined;
  }
  if (fstatSync(file).isFile()) return file;
  closeSync(file);
  return undefined;
}

function withFile<T>(path: string, use: (file: number, size: number) => T): T | undefined {
  const file = openRegularFile(path);
  if (file === undefined) return undefined;
  try {
    return use(file, fstatSync(file).size);
  } finally {
    closeSync(file);
  }
}

function slice(file: number, start: number, length: number): string {
  const buffer = Buffer.allocUnsafe(length);
  return buffer.toString("utf8", 0, readSync(file, buffer, 0, length, start));
}

export function readStart(path: string, bytes: number): string | undefined {
  return withFile(path, (file, size) => slice(file, 0, Math.min(size, bytes)));
}

export function readEnd(path: string, bytes: number): string | undefined {
  return withFile(path, (file, size) => slice(file, Math.max(0, size - bytes), Math.min(size, bytes)));
}

/** The whole file if it fits in `bytes`, or else both ends. Only whole lines are kept: half a secret would not be masked. */
export function readEnds(path: string, bytes: number): string | undefined {
  return withFile(path, (file, size) => {
    if (size <= bytes) return slice(file, 0, size);
    const half = Math.floor(bytes / 2);
    const [start, end] = [slice(file, 0, half), slice(file, size - half, half)];
    const [head, tail] = [start.slice(0, start.lastIndexOf("\n") + 1), end.slice(end.indexOf("\n") + 1)];
    return `${head}[… ${size - Buffer.byteLength(head + tail)} bytes omitted …]\n${tail}`;
  });
}

/** Calls `visit` with the file's text, a piece at a time. Returns false if it is not a plain file that we may read. */
export function forEachPiece(path: string, visit: (text: string) => void): boolean {
  const wasRead = withFile(path, (file, total) => {
    const [chunk, decoder] = [Buffer.allocUnsafe(1 << 16), new TextDecoder()];
    for (let position = 0; position < total; position += chunk.length)
      visit(decoder.decode(chunk.subarray(0, readSync(file, chunk, 0, chunk.length, position)), { stream: true }));
    return true;
  });
  return wasRead ?? false;
}

/** Calls `visit` with each line, cut to `longest` bytes, in constant memory. Returns the file's size. */
export function forEachLine(path: string, longest: number, visit: (line: string) => void): number {
  const size = withFile(path, (file, total) => {
    const chunk = Buffer.allocUnsafe(Math.min(total, 1 << 20));
    let carried = Buffer.alloc(0);
    for (let position = 0; position < total; ) {
      const data = chunk.subarray(0, readSync(file, chunk, 0, chunk.length, position));
      if (data.length === 0) break;
      position += data.length;
      let start = 0;
      for (let end = data.indexOf(10); end !== -1; end = data.indexOf(10, start)) {
        const kept = Math.min(end, start + longest - carried.length);
        if (carried.length === 0) visit(data.toString("utf8", start, kept));
        else visit(Buffer.concat([carried, data.subarray(start, kept)]).toString());
        carried = carried.subarray(0, 0);
        start = end + 1;
      }
      carried = Buffer.concat([carried, data.subarray(start, start + longest - carried.length)]);
    }
    if (carried.length > 0) visit(carried.toString());
    return total;
  });
  return size ?? 0;
}

const [ESC, BELL, CSI] = ["\x1b", "\x07", "\x9b"];

/** Node's own `stripVTControlCharacters` takes quadratic time on some unfinished sequences, so it is not used. */
const ESCAPE_SEQUENCE = new RegExp(
  [
    // A window title or a link.
    `${ESC}\\][^${BELL}${ESC}\\n]*(?:${BELL}|${ESC}\\\\)`,
    // A colour or a move of the cursor.
    `(?:${ESC}\\[|${CSI})[0-?]*[ -/]*[@-~]`,
    // Any other, such as the choice of a character set.
    `${ESC}[ -/]*[0-~]`,
  ].join("|"),
  "g",
);

/** Text as a terminal would leave it: no colours, and only the last redraw of a progress line. */
export function plainText(text: string): string {
  if (!/[^\P{Cc}\n\t]/u.test(text)) return text;
  return text
    .replace(ESCAPE_SEQUENCE, "")
    .split("\n")
    .map((line) => line.split("\r").findLast(Boolean) ?? "")
    .join("\n")
    .replace(/[^\P{Cc}\n\t]/gu, "");
}
