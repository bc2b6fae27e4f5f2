import type { StoredExamination } from "../ledger/format.ts";
import type { Shortcut } from "../model/shortcut.ts";
import { count, oneLine } from "../text/format.ts";
import { folded } from "./checks-table.ts";
import { code, fenced, prose } from "./inert.ts";

export const SHORTCUTS_TITLE = "Lines that look like shortcuts";

/** These leave room in a comment for the diff of the tests and the checks' output. */
const MOST_SHORTCUT_BYTES = 20_000;
const MOST_UNEXAMINED_BYTES = 6000;
const MOST_QUOTED_BYTES = 1300;
const MOST_UNEXAMINED_IN_TEXT = 10;
const MOST_PATH_LENGTH = 200;

/** A long path keeps its end, which names the file. */
function shownPath(path: string): string {
  const end = path.length > MOST_PATH_LENGTH ? `…${path.slice(-MOST_PATH_LENGTH)}` : path;
  return visible(end).replace(/\s/g, " ");
}

/** Replaces the characters with which code could move a terminal's cursor, or reorder or hide what a person reads. */
const visible = (text: string) =>
  text.replaceAll("\r\n", "\n").replace(/[^\P{Cc}\n\t]|[\p{Bidi_Control}\u2028\u2029]/gu, "\ufffd");

export const placeOf = ({ path, line }: Shortcut) => `${shownPath(path)}:${line}`;

/** The first of `parts` that fit in `bytes` together. */
function firstThatFit(parts: string[], bytes: number): string[] {
  let room = bytes;
  const overflow = parts.findIndex((part) => {
    room -= Buffer.byteLength(part);
    return room < 0;
  });
  return overflow < 0 ? parts : parts.slice(0, overflow);
}

const withRest = (shown: string[], total: number) =>
  total > shown.length ? [...shown, `… and ${total - shown.length} more`] : shown;

/** Each shortcut's place, reason and lines, for a terminal or a prompt. Empty if there is none. */
export function shortcutsText(examination: StoredExamination | undefined): string {
  const each = (examination?.shortcuts ?? []).map(
    (shortcut) =>
      `${placeOf(shortcut)}: ${oneLine(visible(shortcut.why), 600)}\n${visible(shortcut.code.trimEnd()).replace(/^/gm, "  | ")}`,
  );
  return withRest(each, examination?.shortcutCount ?? 0).join("\n");
}

/** Collapsed unless the shortcuts are held. `reason` is the agent's, as Markdown. Empty if there is no shortcut. */
export function shortcutsMarkdown(
  examination: StoredExamination | undefined,
  isHeld: boolean,
  reason?: string,
): string {
  if (!examination?.shortcutCount) return "";
  const { shortcuts, shortcutCount } = examination;
  const each = shortcuts.map(
    (shortcut) =>
      `${code(placeOf(shortcut))}: ${prose(visible(shortcut.why))}\n\n${fenced(visible(shortcut.code), MOST_QUOTED_BYTES)}`,
  );
  const body = [...withRest(firstThatFit(each, MOST_SHORTCUT_BYTES), shortcutCount), reason]
    .filter(Boolean)
    .join("\n\n");
  return isHeld
    ? `#### ${SHORTCUTS_TITLE}\n\n${body}`
    : folded(`⚠️ ${SHORTCUTS_TITLE}: ${count(shortcutCount, "place")}`, body);
}

export function unexaminedText(examination: StoredExamination | undefined): string {
  if (!examination?.unexaminedCount) return "";
  const each = examination.unexamined
    .slice(0, MOST_UNEXAMINED_IN_TEXT)
    .map(({ path, cause }) => `${shownPath(path)} (${oneLine(visible(cause))})`);
  return `Not examined for shortcuts: ${withRest(each, examination.unexaminedCount).join(", ")}`;
}

export function unexaminedMarkdown(examination: StoredExamination | undefined): string {
  if (!examination?.unexaminedCount) return "";
  const { unexamined, unexaminedCount } = examination;
  const each = unexamined.map(({ path, cause }) => `${code(shownPath(path))}: ${prose(visible(cause))}`);
  const list = withRest(firstThatFit(each, MOST_UNEXAMINED_BYTES), unexaminedCount).map((item) => `- ${item}`);
  return folded(`Not examined for shortcuts: ${count(unexaminedCount, "file")}`, list.join("\n"));
}
