import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../../text/decode.ts";
import { size } from "../../text/format.ts";
import { filesOnDisk } from "../files-on-disk.ts";

/** A lockfile is only searched, so it may be much larger than a file that is parsed. */
const LARGEST_LOCKFILE = 32 * 2 ** 20;
const LARGEST_OTHER_FILE = 2 ** 20;
const LOCKFILE = /[.-]lock(\.json|\.yaml)?$|shrinkwrap\.json$/;

/** Says why a file cannot be used, without quoting it. */
export class Unreadable extends Error {}

/** Reads the repository's files for hints. A file that cannot be used is noted and skipped. */
export class FileReader {
  /** Why each file was skipped, by its path. */
  readonly skipped = new Map<string, string>();
  readonly #results = new Map<string, unknown[]>();

  constructor(readonly root: string) {}

  list(folder: string): Promise<string[]> {
    return filesOnDisk(this.root)
      .list(folder)
      .catch(() => []);
  }

  /** What `interpret` finds in a file. It may throw if the text is malformed. */
  read<T>(path: string, interpret: (text: string) => T[]): T[] {
    const limit = LOCKFILE.test(path) ? LARGEST_LOCKFILE : LARGEST_OTHER_FILE;
    let text: string;
    try {
      const stats = statSync(join(this.root, path), { throwIfNoEntry: false });
      if (!stats?.isFile()) return [];
      if (stats.size > limit) return this.#skip(path, `it is larger than ${size(limit)}`);
      text = decodeText(readFileSync(join(this.root, path)));
    } catch {
      return this.#skip(path, "it cannot be read");
    }
    try {
      return interpret(text);
    } catch (error) {
      // A parser's own message is left out, because it quotes the line, which may hold a password.
      return this.#skip(path, error instanceof Unreadable ? error.message : "it cannot be parsed");
    }
  }

  /** As `read`, for a file that is asked for again and again. Always give one path the same `interpret`. */
  readOnce<T>(path: string, interpret: (text: string) => T[]): T[] {
    if (!this.#results.has(path)) this.#results.set(path, this.read(path, interpret));
    return this.#results.get(path) as T[];
  }

  #skip(path: string, why: string): [] {
    this.skipped.set(path, why);
    return [];
  }
}
