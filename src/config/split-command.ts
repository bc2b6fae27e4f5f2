import { split } from "shlex";
import { UsageError } from "../model/errors.ts";

const QUOTED_OR_ESCAPED = /\$'(?:\\.|[^'\\])*'|'[^']*'|"(?:\\.|[^"\\])*"|\\./gs;
const SHELL_OPERATOR = /[|&;<>`]+|\$\(/;

/**
 * A program and its arguments. Shell syntax is refused, because it would reach the program as plain arguments.
 * `label` says where the command was written.
 */
export function splitCommand(command: string, label: string): string[] {
  const refuse = (problem: string) => new UsageError(`${label}: ${problem}`);
  if (command.includes("\0")) throw refuse("the command holds a NUL character; remove it");
  let argv: string[];
  try {
    argv = split(command);
  } catch {
    throw refuse(
      `the command has an unbalanced quote or ends in a backslash; close each quote, as in: tool --say "it's"`,
    );
  }
  const [program] = argv;
  if (!program) throw refuse("the command is blank; expected a program and its arguments, such as: ./run.sh --fast");
  const needsShell = "needs a shell, and this command runs without one";
  const operator = SHELL_OPERATOR.exec(command.replace(QUOTED_OR_ESCAPED, "_"))?.[0];
  if (operator) throw refuse(`"${operator}" ${needsShell}; use a script, or: sh -c 'one && two'`);
  const variable = /^(\w+)=/.exec(program)?.[1];
  if (variable) throw refuse(`setting ${variable} ${needsShell}; write: env ${variable}=... tool`);
  return argv;
}
