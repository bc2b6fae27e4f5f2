import { createReadStream } from "node:fs";
import { chunksOfBlob, writeBlob } from "../git/blobs.ts";
import type { Change } from "../git/history.ts";
import { pointerText, readPointer } from "../git/lfs-pointer.ts";
import { LfsStore } from "../git/lfs-store.ts";
import type { TreeEntry } from "../git/objects.ts";
import type { Repository } from "../git/repository.ts";
import { findInChunks, replaceInChunks } from "../text/chunks.ts";

/** Where a file's content is kept: in git, or in Git LFS. */
interface Content {
  read(): AsyncIterable<Buffer>;
  /** Keeps other content in the same way, and returns the id for the tree. */
  replace(content: AsyncIterable<Buffer>): Promise<string>;
}

/**
 * The file with the GitHub token and the model keys masked, if it newly holds one. The rest of the edit is kept. The
 * file is streamed, so its size costs no memory.
 */
export async function withoutKeys(
  repo: Repository,
  keys: readonly string[],
  { before, after }: Change,
): Promise<TreeEntry | undefined> {
  if (!after || keys.length === 0) return undefined;
  for (const content of await contentsOf(repo, after)) {
    const held = await findInChunks(content.read(), keys);
    if (held.length === 0) continue;
    const old = before && (await contentsOf(repo, before)).at(0);
    const known = old ? await findInChunks(old.read(), held) : [];
    const leaked = held.filter((key) => !known.includes(key)).sort((a, b) => b.length - a.length);
    if (leaked.length === 0) continue;
    const masked = leaked.reduce((soFar, key) => replaceInChunks(soFar, key, "***"), content.read());
    return { id: await content.replace(masked), mode: after.mode };
  }
  return undefined;
}

/** All that committing this entry would publish: the content in Git LFS, if the blob points to any, and the blob. */
async function contentsOf(repo: Repository, entry: TreeEntry): Promise<Content[]> {
  const inGit: Content = { read: () => chunksOfBlob(repo, entry.id), replace: (content) => writeBlob(repo, content) };
  const pointer = await readPointer(repo, entry);
  const store = pointer && (await LfsStore.of(repo));
  if (!pointer || !store?.has(pointer)) return [inGit];
  const inLfs: Content = {
    read: () => createReadStream(store.pathOf(pointer)),
    replace: async (content) => (await repo.objects.writeFile(pointerText(await store.add(content)))).id,
  };
  return [inLfs, inGit];
}
