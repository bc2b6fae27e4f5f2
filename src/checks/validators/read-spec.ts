import { decodeText } from "../../text/decode.ts";
import { projectFile, type ValidatorInput } from "./contract.ts";
import { type SpecLine, specLines } from "./spec-lines.ts";

const LARGEST_KIB = 128;
const MOST_LINES = 3000;
/** The parser's time grows with the square of a paragraph's marks, and walking the tree needs a stack for its depth. */
const MOST_MARKS_IN_A_ROW = 2000;
const DEEPLY_NESTED = /^(?:[ \t]*(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])){32}/m;

const PLACEHOLDER = /^[\s*_>[(<{-]*(tbd|todo|to be (decided|determined)|\?+|\.{3}|…)?[\s*_.\])>}]*$/i;

export const isFilled = (texts: string[]) => texts.some((text) => !PLACEHOLDER.test(text));

export type Spec = { lines: SpecLine[] } | { problem: string };

export async function readSpec(input: ValidatorInput): Promise<Spec> {
  const path = input.context.spec_path;
  return parseSpec(path, (await projectFile(input, path)) ?? Buffer.alloc(0));
}

export function parseSpec(path: string, bytes: Buffer): Spec {
  if (bytes.length > LARGEST_KIB << 10) return { problem: `${path} is larger than ${LARGEST_KIB} KiB; shorten it` };
  // Text pasted from a web page often has no-break spaces, and Markdown takes "##" before one for plain text.
  const text = decodeText(bytes).replaceAll("\u00a0", " ");
  if (text.split("\n").length > MOST_LINES) return { problem: `${path} has over ${MOST_LINES} lines; shorten it` };
  const hasTooManyMarks = (part: string) => (part.match(/[*_~[\]<]/g)?.length ?? 0) > MOST_MARKS_IN_A_ROW;
  if (DEEPLY_NESTED.test(text) || text.split(/\n[ \t]*\n/).some(hasTooManyMarks))
    return { problem: `${path} has too much nested markup to be read; use shorter paragraphs and flatter lists` };
  const lines = specLines(text);
  return lines.length > 0 ? { lines } : { problem: `${path} is missing or empty; write the spec there` };
}

/** The lines under the first heading that matches, with its subsections. */
export function sectionOf(lines: SpecLine[], title: RegExp): SpecLine[] {
  const start = lines.findIndex(({ level, text }) => level && title.test(text.replace(/^\d+[.)]\s*/, "")));
  const ownLevel = lines[start]?.level;
  if (!ownLevel) return [];
  const end = lines.findIndex(({ level }, at) => at > start && level && level <= ownLevel);
  return lines.slice(start + 1, end === -1 ? undefined : end);
}

/** Whether a section says anything beyond subheadings and placeholders. */
export const hasContent = (section: SpecLine[]) => isFilled(section.flatMap(({ level, text }) => (level ? [] : text)));

/** The files, folders and patterns under "Scope": those in backticks, and bare paths that open a list entry. */
export function scopeOf(lines: SpecLine[]): string[] {
  const section = sectionOf(lines, /^(in[ -])?scope(\s*$|\s*[:(]| of\b| and\b)/i);
  const end = section.findIndex(({ text }) => /^(out of|not in) scope\b/i.test(text));
  const paths = section.slice(0, end === -1 ? undefined : end).flatMap(({ spans, item }) => {
    const bare = /^[\w.*-]*(?:\/[\w.*/-]*|\.\w+)(?=[\s:,]|$)/.exec(item?.source ?? "") ?? [];
    return [...bare, ...spans];
  });
  return paths.map((path) => path.trim()).filter((path) => /[^/!]/.test(path));
}
