import type { Command, Loop } from "../../model/loop.ts";
import type { Environment } from "../../process/environment.ts";
import { findProgram } from "../../process/find-program.ts";
import { distinct, type Finding, ok, problem, unchecked, warning } from "./finding.ts";

/** After one of these words, we cannot tell without a shell which program runs or where it is looked up. */
const SHELL_WORD = /^(cd|pushd|source|\.|export|set|unset|eval|exec|exit|command|time|if|for|while|until|case|trap)$/;

export function examineChecks(loops: Loop[], env: Environment, folder: string): Finding[] {
  const findings = loops.flatMap(({ checks, setup, install }) =>
    checks.flatMap(({ name, run, cases, required }) =>
      [...(run ? [run] : []), ...cases.map((it) => it.run)].flatMap(programsOf).map((program) => {
        if (!program) return unchecked(`${name}: only a shell can tell all that it starts`);
        if (findProgram(program, env, folder)) return ok(`${name}: ${program} is found`);
        const text = `${name}: ${program} was not found or is not executable`;
        if (setup || install?.needed) return warning(text, "install it, unless the loop's setup does");
        return (required ? problem : warning)(text, 'install it, or add a "setup" that does');
      }),
    ),
  );
  return [...distinct(findings), unchecked('no check was run; "untilgreen check" runs them')];
}

/** The programs in a simple chain of commands. The list ends with undefined if the rest needs a shell to understand. */
function programsOf(command: Command): (string | undefined)[] {
  if (Array.isArray(command)) return [command[0]];
  const programs: (string | undefined)[] = [];
  const parts = command.trim().split(/&&|[;\n]/);
  for (const [place, part] of parts.entries()) {
    const [word = ""] = part.replace(/^\s*((?!PATH=)\w+=[\w./:-]*\s+)*/, "").split(/\s/);
    if (!/^[\w./+-]+$/.test(word) || SHELL_WORD.test(word)) return [...programs, undefined];
    programs.push(word);
    const mayQuoteNext = place < parts.length - 1 && /["'`(\\<#]/.test(part);
    if (mayQuoteNext || part.includes("|")) return [...programs, undefined];
  }
  return programs;
}
