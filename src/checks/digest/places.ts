import { existsSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, posix, relative, resolve } from "node:path";
import { groupBy } from "../../model/lists.ts";
import type { Place } from "../../model/test-results.ts";
import { filesUnder } from "../files-under.ts";

export interface Folders {
  cwd: string;
  root: string;
  /** Where we find a file that the log names, if that is somewhere else. */
  onDisk?(path: string): string;
}

/** Folders of packages and of build output. A file in one is at best a copy of the source. */
const NOT_SOURCE = /^(?:node_modules|vendor|target|obj|venv|__pycache__|\..*)$/;

/** The root as given and with symlinks resolved, since tools usually print the resolved path. */
function rootPaths(root: string): string[] {
  return existsSync(root) ? [...new Set([realpathSync(root), root])] : [root];
}

/** Makes the paths in a text relative to the root. */
export function pathRelativizer(root: string): (text: string) => string {
  const prefixes = rootPaths(root).flatMap((path) => [`file://${path}/`, `${path}/`]);
  return (text) => prefixes.reduce((rest, prefix) => rest.replaceAll(prefix, ""), text);
}

/**
 * Finds the repository's file that a tool means. Tools print paths relative to a package, paths inside a container, or
 * only the end of a path, as Java and Go do.
 */
export class PlaceFinder {
  readonly #roots: string[];
  #filesByName: Map<string, string[]> | undefined;

  constructor(private readonly folders: Folders) {
    this.#roots = rootPaths(folders.root);
  }

  /** The first of these places that is in the repository. `hint` names the package in which the tool ran, if known. */
  find(places: readonly Place[], hint = ""): Place | undefined {
    for (const { path: printed, line } of places) {
      const exact = this.#exactly(printed);
      const path = exact && (!hint || isAbsolute(printed)) ? exact : (this.#byItsEnd(printed, hint) ?? exact);
      if (path && line > 0) return { path, line };
    }
    return undefined;
  }

  #exactly(printed: string): string | undefined {
    const file = resolve(this.folders.cwd, printed);
    const isInside = (path: string) =>
      path && !path.split("/").some((part) => part === ".." || part === "node_modules");
    const path = this.#roots.map((root) => relative(root, file)).find(isInside);
    const onDisk = this.folders.onDisk?.(file) ?? file;
    return path && existsSync(onDisk) && statSync(onDisk).isFile() ? path : undefined;
  }

  /** If several files fit, the one whose folders the hint names. If that leaves several, none: a wrong place misleads. */
  #byItsEnd(printed: string, hint: string): string | undefined {
    const end = posix.normalize(printed).replace(/^(?:\.\.\/)+/, "");
    if (!/\.\w+$/.test(end)) return undefined;
    const fits = (path: string) => (isAbsolute(end) ? end.endsWith(`/${path}`) : `/${path}`.endsWith(`/${end}`));
    const files = (this.#allFiles().get(posix.basename(end)) ?? []).filter(fits);
    if (isAbsolute(end)) return files.toSorted((a, b) => b.length - a.length)[0];
    const hinted = new Set(wordsOf(pathRelativizer(this.folders.root)(`${hint}/`)));
    const ranked = files.map((path) => {
      const words = wordsOf(path.slice(0, -end.length));
      const named = words.filter((word) => hinted.has(word)).length;
      // Each folder that the hint names counts for a file. Among equals, the one with fewer other folders wins.
      return { path, score: named > 0 ? 100 * named - words.length : 0 };
    });
    const [best, second] = ranked.sort((a, b) => b.score - a.score);
    return best && best.score !== second?.score ? best.path : undefined;
  }

  #allFiles(): Map<string, string[]> {
    if (this.#filesByName) return this.#filesByName;
    const { root, onDisk } = this.folders;
    const files = filesUnder(onDisk?.(root) ?? root, (folder) => !NOT_SOURCE.test(posix.basename(folder)));
    const byName = groupBy(files, (path) => posix.basename(path));
    this.#filesByName = byName;
    return byName;
  }
}

const wordsOf = (text: string) => text.toLowerCase().match(/[a-z\d]+/g) ?? [];
