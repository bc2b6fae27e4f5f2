import { stringify } from "yaml";

export const yaml = (value: unknown): string => stringify(value, { lineWidth: 0 });

/** Indents each line that is not empty. It avoids the `m` flag, with which U+2028 in a value would count as a line break. */
export const indented = (text: string, spaces: number): string =>
  text.replace(/(?<=^|\n)(?=[^\n])/g, " ".repeat(spaces));
