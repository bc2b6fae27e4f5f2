import { createWriteStream } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Dialogue } from "../process/dialogue.ts";
import type { Repository } from "./repository.ts";

// For files of any size. `Objects` holds a whole file in memory, and nothing here does.

const catFiles = new WeakMap<Repository, Dialogue>();

function catFileOf(repo: Repository): Dialogue {
  const catFile = catFiles.get(repo) ?? repo.dialogue(["cat-file", "--batch-command"]);
  catFiles.set(repo, catFile);
  return catFile;
}

/** git's first line about an object, or undefined until it is whole. A missing object has no size. */
function headerIn(output: Buffer): { length: number; size?: number } | undefined {
  const length = output.indexOf("\n") + 1;
  if (length === 0) return undefined;
  const size = / (\d+)\n$/.exec(output.toString("latin1", 0, length))?.[1];
  return { length, size: size === undefined ? undefined : Number(size) };
}

/** The object's size in bytes. Undefined if it is missing, as a submodule's commit is. */
export async function sizeOfBlob(repo: Repository, id: string): Promise<number | undefined> {
  return headerIn(await catFileOf(repo).ask(`info ${id}\n`, (output) => headerIn(output)?.length))?.size;
}

/** The blob's content, which is empty if it is missing. Read no other blob of this repository before this one ends. */
export async function* chunksOfBlob(repo: Repository, id: string): AsyncGenerator<Buffer> {
  // Where the content lies in git's answer, which has a header before it and a newline after it.
  let [start, end] = [0, 0];
  const answer = catFileOf(repo).askInChunks(`contents ${id}\n`, (output) => {
    const header = headerIn(output);
    if (header?.size === undefined) return header?.length;
    [start, end] = [header.length, header.length + header.size];
    return end + 1;
  });
  let position = 0;
  for await (const chunk of answer) {
    yield chunk.subarray(Math.max(0, start - position), Math.max(0, end - position));
    position += chunk.length;
  }
}

/** Stores the content as it is, and returns the blob's id. */
export async function writeBlob(repo: Repository, content: AsyncIterable<Buffer>): Promise<string> {
  // git reads all of a pipe into memory, since it needs the size first. It streams a file that is over the threshold.
  const folder = await mkdtemp(join(repo.stateDir, "blob-"));
  try {
    const file = join(folder, "content");
    await pipeline(content, createWriteStream(file));
    return await repo.text(["hash-object", "-w", "--no-filters", file], { settings: ["core.bigFileThreshold=32m"] });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
