import { closeSync, fstatSync, readSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { openRegularFile } from "./read-output.ts";

const COMPARED_BYTES = 256;

interface ReadLimits {
  /** A longer line is returned at once, cut to this length and with an ellipsis. The rest of it is dropped. */
  lineCharacters: number;
  /** If more than this is new, only the newest part is read. */
  bytesAtOnce: number;
}

/** Reads the lines that another process adds to a file, in bounded memory. Once open, it outlives the file's removal. */
export class GrowingFile {
  #file: number | undefined;
  #position = 0;
  /** What stood before that position. If it has changed, the file has been written anew. */
  #lastBytes = Buffer.alloc(0);
  #decoder = new StringDecoder();
  /** The start of the last line. Undefined while the rest of a line is being dropped. */
  #unfinished: string | undefined = "";

  constructor(
    private readonly path: string,
    private readonly limits: ReadLimits,
  ) {}

  /** Returns whether the file exists yet. */
  open(): boolean {
    this.#file ??= openRegularFile(this.path);
    return this.#file !== undefined;
  }

  /** The whole lines that are new since the last call. There are none while the file does not exist. */
  read(): { lines: string[]; skippedBytes: number } {
    this.open();
    if (this.#file === undefined) return { lines: [], skippedBytes: 0 };
    const { size } = fstatSync(this.#file);
    // A shell's `> /dev/stderr` empties the file and starts again.
    const { length } = this.#lastBytes;
    if (!readAt(this.#file, this.#position - length, length).equals(this.#lastBytes)) this.#moveTo(0);
    const skippedBytes = Math.max(0, size - this.#position - this.limits.bytesAtOnce);
    if (skippedBytes > 0) this.#moveTo(this.#position + skippedBytes);
    const added = readAt(this.#file, this.#position, Math.max(0, size - this.#position));
    this.#position += added.length;
    this.#lastBytes = Buffer.concat([this.#lastBytes, added.subarray(-COMPARED_BYTES)]).subarray(-COMPARED_BYTES);
    return { lines: this.#split(this.#decoder.write(added)), skippedBytes };
  }

  /** Returns the last line, if it has no line break. */
  close(): string[] {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
    return this.#unfinished ? [this.#unfinished] : [];
  }

  /** The end of a line is never returned without its start, since half a secret would not be masked. */
  #moveTo(position: number): void {
    this.#position = position;
    this.#lastBytes = Buffer.alloc(0);
    this.#decoder = new StringDecoder();
    this.#unfinished = position === 0 ? "" : undefined;
  }

  #split(text: string): string[] {
    const { lineCharacters } = this.limits;
    const lines: string[] = [];
    // A write beyond the end of an emptied file leaves a gap of zeros.
    for (const [index, piece] of text.replaceAll("\0", "").split("\n").entries()) {
      if (index > 0) {
        if (this.#unfinished !== undefined) lines.push(this.#unfinished);
        this.#unfinished = "";
      }
      if (this.#unfinished === undefined) continue;
      this.#unfinished += piece;
      if (this.#unfinished.length <= lineCharacters) continue;
      lines.push(`${this.#unfinished.slice(0, lineCharacters)}…`);
      this.#unfinished = undefined;
    }
    return lines;
  }
}

function readAt(file: number, position: number, length: number): Buffer {
  const buffer = Buffer.allocUnsafe(length);
  return buffer.subarray(0, readSync(file, buffer, 0, length, position));
}
