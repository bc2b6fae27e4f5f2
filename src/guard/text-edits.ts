export interface Range {
  start: number;
  end: number;
}

/** Replaces a range of a text. An empty range inserts. */
export type TextEdit = Range & { text: string };

/** Of two edits that overlap, the one that starts first is made. New lines get the line endings of `text`. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  const lineEnd = /\r?\n/.exec(text)?.[0] ?? "\n";
  const parts: string[] = [];
  let at = 0;
  for (const edit of edits.toSorted((one, other) => one.start - other.start || one.end - other.end)) {
    if (edit.start < at && edit.text && edit.end > edit.start) continue;
    parts.push(text.slice(at, Math.max(at, edit.start)), edit.text.replace(/\r?\n/g, lineEnd));
    at = Math.max(at, edit.end);
  }
  return parts.join("") + text.slice(at);
}

export const insertion = (at: number, text: string): TextEdit => ({ start: at, end: at, text });

/** Where the run of these characters begins that ends at `end`. */
export function startOfRun(text: string, end: number, characters = " \t\r\n"): number {
  let start = end;
  while (start > 0 && characters.includes(text.charAt(start - 1))) start--;
  return start;
}

/** The spaces and tabs just before this place. */
export const indentAt = (text: string, at: number) => text.slice(startOfRun(text, at, " \t"), at);

/** The white space just before this place. */
export const gapAt = (text: string, at: number) => text.slice(startOfRun(text, at), at);

/** Removes these ranges, which are in order, and leaves one gap where each had one on either side. */
export function removals(text: string, ranges: readonly Range[]): TextEdit[] {
  const joined: Range[] = [];
  for (const { start, end } of ranges) {
    const last = joined.at(-1);
    if (last?.end === startOfRun(text, start)) last.end = end;
    else joined.push({ start, end });
  }
  const lineBreaks = (gap: string) => gap.split("\n").length;
  return joined.map(({ start, end }) => {
    const [before, after] = [gapAt(text, start), /^\s*/.exec(text.slice(end))?.[0] ?? ""];
    const [previous, next] = [text.charAt(start - before.length - 1), text.charAt(end + after.length)];
    const isLast = next === "" || next === "}";
    const keepsBefore = previous === "" || (!isLast && (previous === "{" || lineBreaks(before) > lineBreaks(after)));
    if (keepsBefore) return { start, end: end + after.length, text: "" };
    const isOnlyOne = previous === "{" && next === "}";
    return { start: start - before.length, end: isOnlyOne ? end + after.length : end, text: "" };
  });
}
