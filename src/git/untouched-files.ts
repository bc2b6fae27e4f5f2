import { createHash } from "node:crypto";
import { createReadStream, existsSync, lstatSync, mkdtempSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { encodePath, joinFields } from "./paths.ts";
import type { Repository } from "./repository.ts";

/**
 * Of these files, which git calls modified, returns those that are just as a checkout writes them. That happens when
 * .gitattributes came after the file: it was committed with CRLF, say, or before its type was moved to Git LFS.
 */
export async function untouchedFiles(repo: Repository, index: string, modified: string[]): Promise<Set<string>> {
  const untouched = new Set<string>();
  const paths = modified.filter((path) => mayHaveAttributes(repo, path));
  if (paths.length === 0) return untouched;
  const fresh = mkdtempSync(join(repo.stateDir, "fresh-"));
  try {
    // An LFS file that is stored as a pointer is never one of these, so there is no need to fetch its content.
    const env = { GIT_INDEX_FILE: index, GIT_LFS_SKIP_SMUDGE: "1" };
    await repo.try(["checkout-index", `--prefix=${fresh}/`, "-z", "--stdin"], { env, input: joinFields(paths) });
    for (const path of paths) {
      if (await areSame(encodePath(join(repo.root, path)), encodePath(join(fresh, path)))) untouched.add(path);
    }
    return untouched;
  } finally {
    rmSync(fresh, { recursive: true, force: true });
  }
}

function mayHaveAttributes({ root, commonDir }: Repository, path: string): boolean {
  for (let folder = dirname(path); ; folder = dirname(folder)) {
    if (existsSync(encodePath(join(root, folder, ".gitattributes")))) return true;
    if (folder === ".") return existsSync(join(commonDir, "info/attributes"));
  }
}

async function areSame(one: Buffer, other: Buffer): Promise<boolean> {
  try {
    const [first, second] = [lstatSync(one), lstatSync(other)];
    const isAlike = first.isFile() && first.size === second.size && (first.mode & 0o100) === (second.mode & 0o100);
    return isAlike && (await hashOf(one)) === (await hashOf(other));
  } catch {
    // One of them is missing or cannot be read.
    return false;
  }
}

async function hashOf(path: Buffer): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}
