import { groupBy } from "../../model/lists.ts";
import { indentAt, insertion, removals, type TextEdit } from "../text-edits.ts";
import type { Comparison } from "./comparison.ts";
import type { Imported, ImportStatement } from "./imports.ts";
import type { TestCode } from "./test-code.ts";

const meaningOf = (...imported: Imported[]) => JSON.stringify(imported);
const importsIn = (statements: ImportStatement[]) => statements.flatMap(({ imported }) => imported);
const meaningsIn = (statements: ImportStatement[]) => new Set(importsIn(statements).map((one) => meaningOf(one)));

/**
 * Swaps the old import statements that a rename or move has outdated for those of the new version. `used` are the names
 * that the old test needs once it follows the renames.
 */
export function importEdits(before: TestCode, after: TestCode, used: Set<string | undefined>, comparison: Comparison) {
  const [oldMeanings, newMeanings] = [meaningsIn(before.statements), meaningsIn(after.statements)];
  const added = importsIn(after.statements).filter((now) => !oldMeanings.has(meaningOf(now)));
  const isOutdated = (old: Imported) =>
    !newMeanings.has(meaningOf(old)) &&
    (added.some((now) => comparison.importFollows(old, now)) || comparison.isNoLongerNeeded(old));
  const outdated = before.statements.filter(({ imported }) => imported.some(isOutdated));
  const kept = meaningsIn(before.statements.filter((statement) => !outdated.includes(statement)));

  const arrivals = after.statements.flatMap(({ imported, text }) => {
    const homeOf = (now: Imported) =>
      outdated.find((old) => old.imported.some((one) => comparison.importFollows(one, now)));
    const isWanted = (now: Imported) =>
      !kept.has(meaningOf(now)) && (!!homeOf(now) || (!!now.local && used.has(now.local)));
    if (!imported.some(isWanted)) return [];
    // What only the agent's other edits need is cut out, since the old test must not gain an import.
    const spare = imported.filter((now) => !isWanted(now));
    const home = imported.map(homeOf).find(Boolean) ?? before.statements.at(-1);
    return [{ home, text: spare.reduce((rest, { local }) => withoutName(rest, local), text) }];
  });

  const byHome = groupBy(arrivals, ({ home }) => home);
  const asWritten = new Map(after.statements.map(({ imported, text }) => [meaningOf(...imported), text]));
  return before.statements.flatMap((statement): TextEdit[] => {
    const { start, end, imported } = statement;
    const newLine = `\n${indentAt(before.text, start)}`;
    const texts = byHome.get(statement)?.map(({ text }) => text) ?? [];
    if (outdated.includes(statement))
      return texts.length > 0 ? [{ start, end, text: texts.join(newLine) }] : removals(before.text, [statement]);
    // In a file that has moved, the same import may be spelled differently.
    const text = (before.path !== after.path && asWritten.get(meaningOf(...imported))) || statement.text;
    return [{ start, end, text }, ...texts.map((more) => insertion(end, newLine + more))];
  });
}

/** Cuts one name out of an import's list. */
function withoutName(statement: string, local = ""): string {
  const name = `(type )?([\\w$]+( as |: ))?(?<![\\w$./"'])${local.replace(/\W/g, "\\$&")}(?![\\w$./"'])`;
  return local ? statement.replace(new RegExp(`,\\s*${name}|${name},\\s*`), "") : statement;
}
