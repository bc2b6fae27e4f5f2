import { groupBy } from "../../model/lists.ts";
import { applyEdits, indentAt, type TextEdit } from "../text-edits.ts";
import { Comparison } from "./comparison.ts";
import { importEdits } from "./import-edits.ts";
import type { Renames } from "./renames.ts";
import { namesIn, readTestCode, rootsIn, type TestCode } from "./test-code.ts";
import { END, type Token } from "./tokens.ts";

interface Version {
  path: string;
  text: string;
}

/** How many of the new version's names or statements are tried for one of the old version's. */
const MOST_TRIED = 50;

/**
 * The old test with those edits of the new one that only follow a rename or move. It is the new text itself if that
 * has no other edit, and undefined if the two cannot be compared.
 */
export async function followRenames(old: Version, now: Version, renames: Renames): Promise<string | undefined> {
  const [before, after] = [await readTestCode(old.path, old.text), await readTestCode(now.path, now.text)];
  if (!before || !after || (after.hasErrors && !before.hasErrors)) return undefined;
  const comparison = new Comparison(before, after, renames);
  if (comparison.onlyFollows()) return now.text;

  const replacements = replacementsFor(before, after, comparison, renames);
  const tokens = before.tokens.map((token) => replacements.get(token) ?? token);
  const text = applyEdits(old.text, [
    ...codeEdits(before, after, replacements, comparison),
    ...importEdits(before, after, rootsIn(tokens), comparison),
  ]);
  // The edits are guesses, so the result must pass the same rule as the agent's own version.
  const result = await readTestCode(now.path, text);
  const isSound = result && (!result.hasErrors || before.hasErrors);
  return isSound && new Comparison(before, result, renames).onlyFollows() ? text : undefined;
}

/** A call and a variable may share a name, and only one of them be renamed. */
const spelling = ({ kind, text, isCalled }: Token) => `${kind} ${text}${isCalled ? "()" : ""}`;

/** For each old token that the new version spells differently, one of its tokens. */
function replacementsFor(before: TestCode, after: TestCode, comparison: Comparison, renames: Renames) {
  const distinct = new Map(after.tokens.filter(({ kind }) => kind !== "fixed").map((now) => [spelling(now), now]));
  const keyOf = (token: Token) => (/path|package/.test(token.kind) ? token.kind : (namesIn(token).at(-1) ?? ""));
  const byKey = groupBy(distinct.values(), keyOf);
  const replacements = new Map<Token, Token>();
  const nameable = before.tokens.filter(({ kind }) => kind !== "fixed");
  for (const [written, occurrences] of groupBy(nameable, spelling)) {
    const [old, same] = [occurrences[0] as Token, distinct.get(written)];
    if (same && comparison.follows(old, same)) continue;
    const keys = [keyOf(old), ...renames.newNamesOf(keyOf(old))];
    const candidates = keys.flatMap((key) => byKey.get(key)?.slice(0, MOST_TRIED) ?? []);
    const now = candidates.find(
      (candidate) => candidate.isCalled === old.isCalled && comparison.follows(old, candidate),
    );
    if (now) for (const occurrence of occurrences) replacements.set(occurrence, now);
  }
  return replacements;
}

/** The tokens from the end of one statement to the end of the next. */
function stretchesOf(tokens: Token[]): Token[][] {
  const stretches: Token[][] = [[]];
  for (const token of tokens) {
    if (token.text === END) stretches.push([]);
    else stretches.at(-1)?.push(token);
  }
  return stretches.filter(({ length }) => length > 0);
}

/** Takes a whole statement from the new version where it can, since a formatter may have wrapped it anew. */
function codeEdits(before: TestCode, after: TestCode, replacements: Map<Token, Token>, comparison: Comparison) {
  const outline = (tokens: Token[]) => tokens.map(({ kind, text }) => (kind === "fixed" ? text : "")).join(" ");
  const rangeOf = (tokens: Token[]) => ({ start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0 });
  const byOutline = groupBy(stretchesOf(after.tokens), outline);
  return stretchesOf(before.tokens).flatMap((old): TextEdit[] => {
    const edits = old.flatMap((token) => {
      const now = replacements.get(token);
      return now ? [{ start: token.start, end: token.end, text: after.text.slice(now.start, now.end) }] : [];
    });
    const candidates = edits.length > 0 ? (byOutline.get(outline(old))?.slice(0, MOST_TRIED) ?? []) : [];
    const now = candidates.find((candidate) => comparison.allFollow(old, candidate));
    if (!now) return edits;
    const [from, to] = [rangeOf(old), rangeOf(now)];
    const [was, is] = [before.text.slice(from.start, from.end), after.text.slice(to.start, to.end)];
    const opened = (text: string) => text.split("(").length - text.split(")").length;
    const hasImport = before.statements.some(({ start }) => start > from.start && start < from.end);
    const fits = indentAt(before.text, from.start) === indentAt(after.text, to.start) && opened(was) === opened(is);
    return fits && !hasImport ? [{ ...from, text: is }] : edits;
  });
}
