import type { Change } from "../../git/history.ts";
import { splitFields } from "../../git/paths.ts";
import type { Repository } from "../../git/repository.ts";
import { languageOf } from "../../syntax/languages/index.ts";
import { isTest } from "../file-kinds/conventions.ts";
import { FileTexts } from "../file-texts.ts";
import type { SearchUnchanged } from "./ambiguous-renames.ts";

/** A name such as `value` may be in most files of a large repository. */
const MOST_FILES = 1000;

/** Searches the source files of `tree` that are not among `changes`. */
export function unchangedSource(repo: Repository, tree: string, changes: readonly Change[]): SearchUnchanged {
  return async function* (words) {
    const args = ["grep", "--no-color", "--no-recurse-submodules", "-l", "-z", "-w", "-F", "-f", "-", tree];
    // git grep fails if it finds nothing.
    const { stdout } = await repo.try(args, { input: words.join("\n") });
    const changed = new Set(changes.map(({ path }) => path));
    const paths = splitFields(stdout)
      .map((found) => found.slice(`${tree}:`.length))
      .filter((path) => languageOf(path) && !isTest(path) && !changed.has(path));
    const texts = new FileTexts(repo);
    for (const path of paths.slice(0, MOST_FILES)) {
      const entry = await repo.objects.entry(tree, path);
      const text = entry && (await texts.read(entry));
      if (text) yield { path, text };
    }
  };
}
