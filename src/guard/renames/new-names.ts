import { posix } from "node:path";
import type { Change } from "../../git/history.ts";
import type { Repository } from "../../git/repository.ts";
import { languageOf } from "../../syntax/languages/index.ts";
import { FileTexts } from "../file-texts.ts";
import { type Address, findMoves } from "./find-moves.ts";
import type { TextChange } from "./moved-files.ts";

const nameOf = ({ path, names }: Address) => names.at(-1) ?? posix.parse(path).name;

/** The new name of each definition and file that these changes to source rename, by its old name. */
export async function newNamesIn(repo: Repository, source: readonly Change[]): Promise<Map<string, string>> {
  const texts = new FileTexts(repo);
  const changes: TextChange[] = [];
  for (const change of source.filter(({ path }) => languageOf(path))) {
    const read = await texts.readChange(change);
    if (read) changes.push(read);
  }
  const { moves } = await findMoves(changes);
  const names = moves.map(({ from, to }) => [nameOf(from), nameOf(to)] as const);
  return new Map(names.filter(([before, after]) => before !== after));
}
