import type { Entry } from "./entry.ts";
import { readMarkdown } from "./read-markdown.ts";
import { readPrd } from "./read-prd.ts";

export function readEntries(path: string, text: string): Entry[] {
  return /\.json$/i.test(path) ? readPrd(path, text) : readMarkdown(path, text, true);
}
