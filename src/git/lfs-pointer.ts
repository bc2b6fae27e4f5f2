import { sizeOfBlob } from "./blobs.ts";
import type { Change } from "./history.ts";
import type { TreeEntry } from "./objects.ts";
import type { Repository } from "./repository.ts";

/** What git stores in place of a Git LFS file. `oid` is the SHA-256 of the content. */
export interface Pointer {
  oid: string;
  size: number;
}

export interface LfsFile extends Pointer, TreeEntry {
  path: string;
}

const VERSION = "version https://git-lfs.github.com/spec/v1";
const POINTER = /^version https:\/\/\S+\/spec\/v1\r?\n(?:ext-.*\r?\n)*oid sha256:([0-9a-f]{64})\r?\nsize (\d+)\s*$/;
/** git-lfs takes any larger file for content. */
const MOST_POINTER_BYTES = 1023;

export function pointerText({ oid, size }: Pointer): string {
  return `${VERSION}\noid sha256:${oid}\nsize ${size}\n`;
}

/** Undefined if the entry is an ordinary file. */
export async function readPointer(repo: Repository, { id }: TreeEntry): Promise<Pointer | undefined> {
  const bytes = await sizeOfBlob(repo, id);
  if (!bytes || bytes > MOST_POINTER_BYTES) return undefined;
  const [, oid, size] = POINTER.exec((await repo.objects.read(id))?.data.toString() ?? "") ?? [];
  return oid ? { oid, size: Number(size) } : undefined;
}

/** The LFS files that these changes write. */
export async function lfsFilesIn(repo: Repository, changes: readonly Change[]): Promise<LfsFile[]> {
  const files: LfsFile[] = [];
  for (const { path, after } of changes) {
    const pointer = after && (await readPointer(repo, after));
    if (pointer) files.push({ path, ...after, ...pointer });
  }
  return files;
}
