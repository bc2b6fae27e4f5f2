import { runsTests } from "./command-kinds.ts";
import { commandsOf, type Script } from "./script-text.ts";
import type { Step } from "./workflow-file.ts";

export interface JobCheck {
  /** The step's name, if it has one. */
  title: string;
  /** The step that it comes from. It is the same object for every entry of a matrix. */
  step: Step;
  /** The last is the check itself. Those before it prepare files or start servers. */
  scripts: Script[];
}

export const isTest = ({ title, scripts }: JobCheck): boolean =>
  commandsOf(scripts.slice(-1)).some(runsTests) ||
  /^\W*(run(ning)? |unit |build (and|&) )*(the )?tests?\W*$/i.test(title);

/** Two checks with the same key do the same, though perhaps with other versions of their tools. */
export function keyOf({ scripts }: JobCheck): string {
  const { folder, statements = [], env: { RUSTUP_TOOLCHAIN, CI, ...env } = {} } = scripts.at(-1) ?? {};
  const wordsOf = (text: string) =>
    text
      .trim()
      .replace(/^(npm|pnpm|yarn) run /, "$1 ")
      .split(/\s+/);
  return JSON.stringify([folder, statements.map(({ text }) => wordsOf(text)), Object.entries(env).sort()]);
}
