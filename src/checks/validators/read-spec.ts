import { decodeText } from "../../text/decode.ts";
import { projectFile, type ValidatorInput } from "./contract.ts";

/** The spec without its HTML comments. Undefined if it is missing or nothing else is in it. */
export async function readSpec(input: ValidatorInput): Promise<string | undefined> {
  const bytes = await projectFile(input, input.context.spec_path);
  const text = bytes && decodeText(bytes).replace(/<!--[\s\S]*?(-->|$)/g, "");
  return text?.trim() || undefined;
}

/** The text under the first heading that matches, with its subsections. */
export function sectionOf(spec: string, title: RegExp): string | undefined {
  let level = 0;
  let fenced = false;
  const lines: string[] = [];
  for (const line of spec.split("\n")) {
    if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
    const [, marks, heading = ""] = (!fenced && /^(#{1,6})\s+(?:\d+[.)]\s*)?(.*)/.exec(line)) || [];
    if (level && marks && marks.length <= level) break;
    if (level) lines.push(line);
    else if (marks && title.test(heading.trim())) level = marks.length;
  }
  return level ? lines.join("\n").trim() : undefined;
}

/** The files, folders and patterns under "Scope": those in backticks, and bare paths that open a list entry. */
export function scopeOf(spec: string): string[] {
  const section = sectionOf(spec, /^(in[ -])?scope(\s*$|\s*[:(]| of\b| and\b)/i) ?? "";
  const [included = ""] = section.split(/^[#*_\s-]*(?:out of|not in) scope\b/im);
  const quoted = [...included.matchAll(/`([^`\n]+)`/g)];
  const bare = [...included.matchAll(/^\s*[-*+]\s+([\w.*-]*(?:\/[\w.*/-]*|\.\w+))(?=[\s:,]|$)/gm)];
  return [...quoted, ...bare].map(([, path = ""]) => path.trim()).filter((path) => /[^/!]/.test(path));
}
