import { changesBetween } from "../git/history.ts";
import type { Repository } from "../git/repository.ts";
import type { FileClassifier } from "./file-kinds/classifier.ts";
import { isCode, newTestsOnOldCode } from "./proof-files.ts";

/** `tree` with its source put back as it is in the commit `from`. New inline tests stay. `paths` are the files put back. */
export async function withoutSourceChanges(repo: Repository, from: string, tree: string, classifier: FileClassifier) {
  const changes = await changesBetween(repo, from, tree);
  const kindOf = (path: string) => classifier.kindOf(path);
  const source = changes.filter(({ path }) => isCode(path, kindOf));
  const files = await newTestsOnOldCode(repo, tree, changes, kindOf);
  const repairs = new Map(
    source.map(({ path, before }) => [path, files?.has(path) ? (files.get(path) ?? null) : before]),
  );
  const paths = source.filter(({ path, after }) => repairs.get(path)?.id !== after?.id).map(({ path }) => path);
  return { tree: await repo.objects.editTree(tree, repairs), paths };
}
