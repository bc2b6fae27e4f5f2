import { dollarsIn } from "../../../config/settings.ts";
import { linesOf } from "../../../text/markdown-outline.ts";
import { visibleText } from "./visible-text.ts";

const SINGLE_WORDS = ["continue", "stop", "status", "update"] as const;

export type LoopCommand =
  | { verb: "start"; loop?: string }
  | { verb: "feedback"; text: string }
  | { verb: "budget"; usd: number }
  | { verb: "help"; unknown?: string }
  | { verb: (typeof SINGLE_WORDS)[number] };

/** `loop` and `loop:<name>` start a task. */
export function commandOfLabel(label: string): LoopCommand | undefined {
  const match = /^loop(?::\s*(.+))?$/i.exec(label.trim());
  return match ? { verb: "start", loop: match[1] } : undefined;
}

/**
 * Finds the `/loop` commands in a comment. A command starts a line, outside quotes and code blocks. A verb such as
 * `stop` counts only if the line has exactly that command's form. Any other `/loop` makes the whole comment feedback.
 */
export function commandsIn(body: string): LoopCommand[] {
  const commands: LoopCommand[] = [];
  const rest: string[] = [];
  const said: string[] = [];
  const visible = visibleText(body);
  // Most comments have no command, and need not be parsed.
  for (const { line, isCode } of /\/loop/i.test(visible) ? linesOf(visible) : []) {
    const words = isCode ? undefined : /^ {0,3}\/loop(?![^\s])(.*)/is.exec(line)?.[1]?.trim();
    const verb = words ? verbIn(words) : undefined;
    if (verb) commands.push(verb);
    else rest.push(words ?? line);
    if (words !== undefined && !verb) said.push(words);
  }
  const text = rest.join("\n").trim();
  // Other text in a comment with `/loop run` is feedback for that round.
  if (said.length === 0 && !(text && commands.some(({ verb }) => verb === "start"))) return commands;
  if (!text) return [...commands, { verb: "start" }];
  // A single word is probably a mistyped verb, so don't spend money on it. This applies only to ASCII, because a whole
  // Chinese or Japanese sentence has no spaces.
  const isOneWord = said.includes(text) && /^[\x21-\x7e]+$/.test(text);
  return [...commands, isOneWord ? { verb: "help", unknown: text } : { verb: "feedback", text }];
}

function verbIn(words: string): LoopCommand | undefined {
  const [first = "", argument, ...more] = words.split(/\s+/);
  const verb = first.toLowerCase();
  if (more.length > 0) return undefined;
  const single = verb === "help" ? verb : SINGLE_WORDS.find((word) => word === verb);
  if (argument === undefined) return single && { verb: single };
  if (verb === "run") return { verb: "start", loop: argument };
  if (verb !== "budget") return undefined;
  const usd = dollarsIn(argument);
  return usd ? { verb: "budget", usd } : /\d/.test(argument) ? { verb: "help", unknown: words } : undefined;
}
