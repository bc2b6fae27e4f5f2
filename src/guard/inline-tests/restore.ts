import { sameList } from "../../model/lists.ts";
import { languageOf } from "../../syntax/languages/index.ts";
import type { SyntaxNode } from "../../syntax/node.ts";
import { parse } from "../../syntax/parse.ts";
import type { SourceFile } from "../../syntax/source-file.ts";
import { followRenames } from "../renames/follow-renames.ts";
import type { TextChange } from "../renames/moved-files.ts";
import type { Renames } from "../renames/renames.ts";
import { applyEdits, insertion } from "../text-edits.ts";
import { destinationsOf, type InlineChange } from "./destinations.ts";
import { declarationsFor } from "./lost-modules.ts";
import { pythonSplicer } from "./python.ts";
import { rustSplicer } from "./rust.ts";
import { keyOf, type LooseTest, type Splicer } from "./splicer.ts";

const SPLICERS: Record<string, Splicer> = { python: pythonSplicer, rust: rustSplicer };

/** Undefined for a language that has no inline tests. */
export const splicerOf = (path: string): Splicer | undefined => SPLICERS[languageOf(path)?.grammar ?? ""];

/** A grammar can fail on valid code. Tests in the part that it could not read would never be found. */
function hasMisreadTests({ errorLine, root, inlineTestNodes }: SourceFile, { clearMarkers }: Splicer): boolean {
  if (errorLine === undefined) return false;
  const found = new Set(inlineTestNodes);
  const isMisread = ({ type, text }: SyntaxNode) =>
    type === "ERROR" && clearMarkers.some((marker) => text.includes(marker));
  return root.walk((node) => !found.has(node)).some(isMisread);
}

/** Undefined if the file may have tests, but cannot be parsed. */
async function testsIn(path: string, text = ""): Promise<LooseTest[] | undefined> {
  const splicer = splicerOf(path);
  if (!splicer?.markers.some((marker) => text.includes(marker))) return [];
  const file = await parse(path, text);
  return "cause" in file || hasMisreadTests(file, splicer) ? undefined : splicer.testsOf(file);
}

/** The start of a docstring says whether it is raw. */
const contentOf = (tests: LooseTest[]) =>
  tests.map((test) => [keyOf(test), test.docstring?.text[0], ...test.blocks].join("\0")).sort();

/** Code that cannot be parsed is left out. Its tests then fail, so a person decides. */
async function withTests(path: string, text: string, tests: LooseTest[]): Promise<string> {
  const code = await parse(path, text);
  return "cause" in code ? text && withTests(path, "", tests) : (splicerOf(path)?.splice(code, tests) ?? text);
}

/** A file's inline tests without its code. Empty if it has none, and undefined if it cannot be parsed. */
export async function testsAlone(path: string, text: string): Promise<string | undefined> {
  const tests = await testsIn(path, text);
  return tests && withTests(path, "", tests);
}

/**
 * The new code with the old inline tests, for each source file where that is not the new version. `findRenames` is
 * called only if an inline test has changed. `unparsed` are the files whose old version cannot be parsed.
 */
export async function restoreInlineTests(
  changes: readonly TextChange[],
  findRenames: () => Promise<Renames>,
): Promise<{ files: Map<string, string>; unparsed: string[] }> {
  const files = new Map<string, string>();
  const unparsed: string[] = [];
  const edited: InlineChange[] = [];
  for (const change of changes) {
    const { path } = change;
    const [before, after] = [await testsIn(path, change.before), await testsIn(path, change.after)];
    if (!before) unparsed.push(path);
    else if (!sameList(contentOf(before), contentOf(after ?? []))) edited.push({ path, before, after: after ?? [] });
  }
  if (edited.length === 0) return { files, unparsed };

  const renames = await findRenames();
  const newTexts = new Map(changes.map(({ path, after }) => [path, after]));
  for (const [path, tests] of destinationsOf(edited, renames)) {
    const now = newTexts.get(path);
    const spliced = await withTests(path, now ?? "", tests);
    const mayFollow = now !== undefined && spliced !== now && renames.source.moves.length > 0;
    const text = (mayFollow && (await followRenames({ path, text: spliced }, { path, text: now }, renames))) || spliced;
    if (text !== (now ?? "")) files.set(path, text);
  }

  const restored = [...files.keys()].filter((path) => newTexts.get(path) === undefined);
  for (const [path, lines] of declarationsFor(restored, changes)) {
    const text = files.get(path) ?? newTexts.get(path) ?? "";
    files.set(path, applyEdits(text, [insertion(text.length, lines)]));
  }
  return { files, unparsed };
}
