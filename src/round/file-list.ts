import type { Change } from "../git/history.ts";
import { oneLine } from "../text/format.ts";

/** The first `most` changed files for a prompt, one to a line. */
export function fileList(changes: readonly Change[], most: number): string {
  const rows = changes
    .slice(0, most)
    .map(({ path, before, after }) => `- ${oneLine(path)}${after ? (before ? "" : " (new)") : " (deleted)"}`);
  return [...rows, ...(changes.length > most ? [`- and ${changes.length - most} more`] : [])].join("\n");
}
