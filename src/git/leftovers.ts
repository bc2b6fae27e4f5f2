import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { joinFields, splitFields } from "./paths.ts";

/** Folders in which nobody writes by hand. A file that a tool adds there later is a leftover too. */
const TOOLS_FOLDER =
  /^(.*?\/)??(node_modules|\.pnpm-store|__pycache__|\.tox|\.nyc_output|\.\w+_cache|[^/]+\.egg-info)\//s;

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
    this.#replace([...this.#paths, ...widened(paths.filter((path) => !this.has(path)))]);
  }

  remove(paths: string[]): void {
    this.#replace([...this.#paths].filter((path) => !paths.includes(path)));
  }

  /** Forgets all leftovers but those among these untracked paths. */
  keepOnly(untracked: string[]): void {
    this.#replace(widened(untracked.filter((path) => this.has(path))));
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

/** Puts a tool's folder in place of the files in it. A Python environment is known by its pyvenv.cfg, whatever its name. */
function widened(paths: string[]): string[] {
  const environments = paths.flatMap((path) => /^(.+\/)pyvenv\.cfg$/s.exec(path)?.[1] ?? []);
  return paths.map((path) => environments.find((it) => path.startsWith(it)) ?? TOOLS_FOLDER.exec(path)?.[0] ?? path);
}
