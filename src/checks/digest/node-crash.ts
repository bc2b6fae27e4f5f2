import { addDetail, addPlace, type Failure, type Line } from "./failure.ts";

const CRASH_LINES = 4;

/** Adds why a file crashed. node:test prints that just before it reports the file, in TAP as comments. */
export function explainCrash(failure: Failure, before: Line[]): void {
  const lines = before.map(({ at, text }) => ({ at, text: text.replace(/^# /, "") }));
  const since = lines.slice(lines.findLastIndex(({ text }) => /^\s*(?:[✔✖]|(?:not )?ok \d|\.\.\.$)/.test(text)) + 1);
  const start = since.findLastIndex(({ text }) => /^\w*Error\b/.test(text));
  if (start === -1) return;
  const error = since.slice(start).filter(({ text }) => text.trim() && !/^(?:Node\.js v|Subtest: )/.test(text));
  for (const { text, at } of error.slice(0, CRASH_LINES)) addDetail(failure, text, at);
  // A syntax error's place is only above the error.
  addPlace(failure, since.slice(0, start).findLast(({ text }) => /^\S+:\d+$/.test(text))?.text ?? "");
}
