import { createHash } from "node:crypto";
import { createWriteStream, existsSync, statSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Pointer } from "./lfs-pointer.ts";
import type { Repository } from "./repository.ts";

const stores = new WeakMap<Repository, LfsStore>();

/** The folder in which git-lfs keeps the content of a clone's LFS files. */
export class LfsStore {
  private constructor(private readonly folder: string) {}

  static async of(repo: Repository): Promise<LfsStore> {
    const store =
      stores.get(repo) ??
      new LfsStore(resolve(repo.commonDir, (await repo.answer(["config", "lfs.storage"])) || "lfs"));
    stores.set(repo, store);
    return store;
  }

  /** Whether git-lfs has been at work in this clone, as far as we can tell without starting git. */
  static existsIn(repo: Repository): boolean {
    return (stores.get(repo) ?? new LfsStore(join(repo.commonDir, "lfs"))).exists;
  }

  get exists(): boolean {
    return existsSync(join(this.folder, "objects"));
  }

  pathOf({ oid }: Pointer): string {
    return join(this.folder, "objects", oid.slice(0, 2), oid.slice(2, 4), oid);
  }

  has(pointer: Pointer): boolean {
    return statSync(this.pathOf(pointer), { throwIfNoEntry: false })?.size === pointer.size;
  }

  /** Stores the content under its own hash, so that nothing can be passed off as another file's content. */
  async add(content: AsyncIterable<Buffer>): Promise<Pointer> {
    await mkdir(join(this.folder, "tmp"), { recursive: true });
    const temporary = await mkdtemp(join(this.folder, "tmp/untilgreen-"));
    try {
      const hash = createHash("sha256");
      const file = join(temporary, "content");
      async function* hashed() {
        for await (const chunk of content) {
          hash.update(chunk);
          yield chunk;
        }
      }
      await pipeline(hashed, createWriteStream(file));
      const pointer = { oid: hash.digest("hex"), size: statSync(file).size };
      await mkdir(dirname(this.pathOf(pointer)), { recursive: true });
      await rename(file, this.pathOf(pointer));
      return pointer;
    } finally {
      await rm(temporary, { recursive: true, force: true });
    }
  }
}
