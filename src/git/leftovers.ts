import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { joinFields, splitFields } from "./paths.ts";

/** Folders in which nobody writes by hand. A file that a tool adds there later is a leftover too. */
const TOOLS_FOLDER =
  /^(.*?\/)??(node_modules|\.pnpm-store|__pycache__|\.?venv|\.tox|\.nyc_output|\.\w+_cache|[^/]+\.egg-info)\//s;

/**
 * The untracked paths that are not an agent's work, such as the files that setup or a check made. They stay on disk and
 * are never committed. A path that ends in a slash stands for a whole folder.
 */
export class Leftovers {
  #paths: Set<string>;

  constructor(private readonly file: string) {
    this.#paths = new Set(existsSync(file) ? splitFields(readFileSync(file)) : []);
  }

  has(path: string): boolean {
    for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1)) {
      if (this.#paths.has(path.slice(0, end + 1))) return true;
    }
    return this.#paths.has(path);
  }

  add(paths: string[]): void {
    this.#replace([...this.#paths, ...paths.filter((path) => !this.has(path)).map(widened)]);
  }

  /** Forgets all leftovers but those among these untracked paths. */
  keepOnly(untracked: string[]): void {
    this.#replace(untracked.filter((path) => this.has(path)).map(widened));
  }

  #replace(paths: string[]): void {
    const before = this.#paths;
    this.#paths = new Set(paths);
    if (before.size === this.#paths.size && paths.every((path) => before.has(path))) return;
    // Write a temporary file and rename it, so that a kill cannot leave the list empty.
    const draft = `${this.file}.${process.pid}`;
    writeFileSync(draft, joinFields([...this.#paths]));
    renameSync(draft, this.file);
  }
}

const widened = (path: string) => TOOLS_FOLDER.exec(path)?.[0] ?? path;
