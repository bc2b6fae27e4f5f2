import { isUtf8 } from "node:buffer";
import { sizeOfBlob } from "../git/blobs.ts";
import type { Change } from "../git/history.ts";
import type { TreeEntry } from "../git/objects.ts";
import { decodePath, encodePath } from "../git/paths.ts";
import type { Repository } from "../git/repository.ts";
import { MOST_SOURCE_BYTES } from "../syntax/parse.ts";
import type { TextChange } from "./renames/moved-files.ts";

/** For all the files of one change together. */
const MOST_BYTES = 64 << 20;

/** Reads and writes files as text. Like a path, a file need not be UTF-8, and its bytes survive in the same way. */
export class FileTexts {
  /** So that a text which was read is not written again. */
  readonly #ids = new Map<string, string>();
  #bytesLeft = MOST_BYTES;

  constructor(private readonly repo: Repository) {}

  /** Undefined if it is too large, or is a link or a submodule. */
  async read({ id, mode }: TreeEntry): Promise<string | undefined> {
    const size = mode.startsWith("100") ? await sizeOfBlob(this.repo, id) : undefined;
    if (size === undefined || size > Math.min(MOST_SOURCE_BYTES, this.#bytesLeft)) return undefined;
    this.#bytesLeft -= size;
    const { data = Buffer.alloc(0) } = (await this.repo.objects.read(id)) ?? {};
    const text = isUtf8(data) ? data.toString() : decodePath(data);
    this.#ids.set(text, id);
    return text;
  }

  /** Undefined if either version cannot be read. */
  async readChange(change: Change): Promise<TextChange | undefined> {
    const [before, after] = [
      change.before && (await this.read(change.before)),
      change.after && (await this.read(change.after)),
    ];
    if (before === undefined || after === undefined) return undefined;
    return { path: change.path, before: before ?? undefined, after: after ?? undefined };
  }

  /** For a file that is only ever moved, such as a fixture. It is not read, and its id stands for its text. */
  unread({ path, before, after }: Change): TextChange {
    for (const entry of [before, after]) if (entry) this.#ids.set(entry.id, entry.id);
    return { path, before: before?.id, after: after?.id };
  }

  /** Stores these texts, and gives the id of each one's blob. */
  async write(texts: Iterable<string>): Promise<ReadonlyMap<string, string>> {
    const { objects } = this.repo;
    const unknown = [...new Set(texts)].filter((text) => !this.#ids.has(text));
    if (unknown.length === 0) return this.#ids;
    // One commit stores any number of files with one process, but only as UTF-8.
    const files: [string, string | TreeEntry][] = [];
    for (const [at, text] of unknown.entries())
      files.push([`${at}`, /\p{Cs}/u.test(text) ? await objects.writeFile(encodePath(text)) : text]);
    const commit = await objects.commitFiles({ parent: undefined, files, message: "Files", author: "untilgreen <>" });
    for (const [name, { id }] of await objects.entries(`${commit}^{tree}`))
      this.#ids.set(unknown[Number(name)] ?? "", id);
    return this.#ids;
  }
}
