import { oneLine } from "../../text/format.ts";

/** The items' texts, with a comment wherever their source changes. It is a comment to YAML and to a shell alike. */
export function withSources<T extends { from: string }>(items: T[], textOf: (item: T) => string): string {
  return items
    .map((item, at) => (item.from === items[at - 1]?.from ? "" : `# From ${oneLine(item.from)}\n`) + textOf(item))
    .join("");
}
