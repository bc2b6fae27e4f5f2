import { kindOfCommand } from "./command-kinds.ts";
import type { Statement } from "./shell.ts";
import { saysItChecks } from "./step-names.ts";

const CANNOT_FAIL = /^(echo|printf|set|cd|env|pwd|true|date|uname|git config)( |$)|^\S+ (--?version|-[vV]+|version)$/;

/** What to do with a step in which no statement has a clear purpose. Any command can fail, and so turn CI red. */
export function useOfQuietStep(statements: Statement[], stepName: string): "check" | "mention" | "ignore" {
  const commands = statements.flatMap((it) => it.commands);
  if (commands.every((words) => CANNOT_FAIL.test(words.join(" ")))) return "ignore";
  return saysItChecks(stepName) || commands.some((words) => kindOfCommand(words) === "unknown") ? "check" : "mention";
}
