import { join } from "node:path";
import { firstBytes } from "../text/format.ts";
import type { Secrets } from "../text/secrets.ts";

export const WHOLE_PROMPT = "prompt-whole.md";
/** Also keeps a prompt that is passed as an argument under Linux's limit of 128 KiB for one. */
const PROMPT_BYTES = 64 * 1024;

export interface Section {
  title: string;
  text: string;
}

export interface Prompt {
  text: string;
  /** The uncut text, if anything was cut. */
  whole?: string;
}

/** Fits the sections into the limit. Short ones stay whole, and the long ones share what is left equally. */
export function assemblePrompt(
  instructions: string,
  all: readonly Section[],
  loopDir: string,
  secrets: Secrets,
): Prompt {
  const sections = all
    .filter(({ text }) => text.trim())
    .map(({ title, text }) => ({ title, text: secrets.maskKeysAndTokens(text).replaceAll("\0", "").trim() }));
  const render = (parts: readonly Section[]) =>
    `${[instructions.trim(), ...parts.map(({ title, text }) => `## ${title}\n\n${text}`)].join("\n\n")}\n`;
  const whole = render(sections);
  if (Buffer.byteLength(whole) <= PROMPT_BYTES) return { text: whole };

  const notice = (bytes: number) =>
    `\n\n[${bytes} bytes cut here. The whole text is in ${join(loopDir, WHOLE_PROMPT)}]`;
  let room = PROMPT_BYTES - Buffer.byteLength(render(sections.map(({ title }) => ({ title, text: "" }))));
  const shortestFirst = sections.toSorted((a, b) => Buffer.byteLength(a.text) - Buffer.byteLength(b.text));
  for (const [at, section] of shortestFirst.entries()) {
    const share = Math.floor(room / (sections.length - at));
    const size = Buffer.byteLength(section.text);
    if (size > share) {
      const kept = firstBytes(section.text, share - Buffer.byteLength(notice(size)));
      section.text = kept + notice(size - Buffer.byteLength(kept));
    }
    room -= Buffer.byteLength(section.text);
  }
  return { text: render(sections), whole };
}
