import { copyFileSync, createReadStream, lstatSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { changesBetween } from "../git/history.ts";
import { lfsFilesIn } from "../git/lfs-pointer.ts";
import { LfsStore } from "../git/lfs-store.ts";
import type { Repository } from "../git/repository.ts";

// A work job cannot upload to Git LFS, and a bundle holds only the pointers. So the content travels beside the bundle,
// in a folder of files that are named by their SHA-256.

const MOST_BYTES = 2 * 2 ** 30;
const MOST_FILES = 10_000;

/** Copies into `folder` the content of the LFS files in which the `commits` differ from `since`. */
export async function writeLfsContent(repo: Repository, folder: string, commits: string[], since: string) {
  const store = await LfsStore.of(repo);
  if (!store.exists) return;
  for (const commit of new Set(commits)) {
    // A shallow clone may lack the early attempts of a resumed round. GitHub has their content already.
    if (!(await repo.objects.commitId(commit))) continue;
    for (const file of await lfsFilesIn(repo, await changesBetween(repo, since, commit))) {
      if (!store.has(file)) continue;
      mkdirSync(folder, { recursive: true });
      copyFileSync(store.pathOf(file), join(folder, file.oid));
    }
  }
}

/** Takes the content in an untrusted folder into this clone. Returns what is wrong with the folder, if anything. */
export async function readLfsContent(repo: Repository, folder: string): Promise<string | undefined> {
  const found = lstatSync(folder, { throwIfNoEntry: false });
  if (!found) return undefined;
  const damaged = "has damaged Git LFS content";
  if (!found.isDirectory()) return damaged;
  const names = readdirSync(folder);
  if (names.length > MOST_FILES) return "has over 10,000 Git LFS files";
  if (!names.every((name) => /^[0-9a-f]{64}$/.test(name))) return damaged;
  const stats = names.map((name) => lstatSync(join(folder, name)));
  // A link could point at one of this job's secrets, and a pipe would hang.
  if (!stats.every((each) => each.isFile())) return damaged;
  if (stats.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES) return "has over 2 GiB of Git LFS content";
  const store = await LfsStore.of(repo);
  for (const name of names) if ((await store.add(createReadStream(join(folder, name)))).oid !== name) return damaged;
  return undefined;
}
