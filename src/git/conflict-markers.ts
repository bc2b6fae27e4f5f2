import { findInChunks } from "../text/chunks.ts";
import { chunksOfBlob } from "./blobs.ts";
import { SUBMODULE } from "./objects.ts";
import type { Repository } from "./repository.ts";

const MARKERS = ["\n<<<<<<< ", "\n>>>>>>> "];

/** Lets a marker in the first line be found like any other. */
async function* afterNewline(content: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  yield Buffer.from("\n");
  yield* content;
}

/** Those of these files that hold conflict markers in the commit or tree. */
export async function withConflictMarkers(repo: Repository, tree: string, paths: readonly string[]): Promise<string[]> {
  const found: string[] = [];
  for (const path of paths) {
    const entry = await repo.objects.entry(tree, path);
    if (!entry || entry.mode === SUBMODULE) continue;
    if ((await findInChunks(afterNewline(chunksOfBlob(repo, entry.id)), MARKERS)).length > 0) found.push(path);
  }
  return found;
}
