import { posix } from "node:path";
import { withoutPrefixes } from "../guard/file-kinds/named-scripts.ts";
import { type SimpleCommand, simpleCommands } from "../guard/file-kinds/shell-words.ts";
import type { Command, ProjectFiles } from "../model/loop.ts";
import { decodeUtf8 } from "../text/decode.ts";
import { parseJson } from "../text/json.ts";

export interface ReachedCommand extends SimpleCommand {
  /** Whether it only starts scripts whose own commands are listed too, as "npm test" does. */
  isFollowed: boolean;
  /** How many scripts lie between it and the check's own command. */
  depth: number;
}

const MOST_FOLLOWED = 200;

/** A number belongs to a flag, as in "make -j 4". */
const isTarget = (word: string) => !/^\d+$/.test(word);

/**
 * Every command that these commands run: their own, and those of the package scripts, make targets and
 * shell scripts that they name. Unlike `namedScripts`, it follows only the make targets that are asked for.
 * `texts` are the given commands, and the files that were read for them.
 */
export async function reachedCommands(
  commands: Command[],
  files: Pick<ProjectFiles, "read">,
): Promise<{ commands: ReachedCommand[]; texts: string[] }> {
  const reached: ReachedCommand[] = [];
  const texts = new Set(commands.map(String));
  const followed = new Set<string>();

  async function textOf(path: string): Promise<string> {
    const text = decodeUtf8(await files.read(posix.normalize(path)));
    texts.add(text);
    return text;
  }

  async function follow(command: Command, depth = 0): Promise<void> {
    if (followed.size === MOST_FOLLOWED || followed.has(String(command))) return;
    followed.add(String(command));
    const asArguments = { observed: false, isCaptured: false, hasFallback: false };
    for (const each of typeof command === "string" ? simpleCommands(command) : [{ ...asArguments, words: command }]) {
      const scripts = await scriptsRunBy(withoutPrefixes(each.words));
      reached.push({ ...each, isFollowed: scripts.some(Boolean), depth });
      for (const script of scripts) await follow(script, depth + 1);
    }
  }

  async function scriptsRunBy([program = "", ...args]: string[]): Promise<string[]> {
    const named = args.filter((arg) => !arg.startsWith("-") && !/^\w+=/.test(arg));
    if (/^(npm|pnpm|yarn|bun)$/.test(program)) return packageScripts(await textOf("package.json"), named);
    if (/^g?make$/.test(program)) return recipes(await textOf("Makefile"), named.filter(isTarget));
    const isShell = /^(ba|z|da)?sh$/.test(program);
    if (isShell && args.some((arg) => /^-[a-z]*c$/.test(arg))) return named.slice(0, 1);
    const script = isShell ? named[0] : program.includes("/") && program;
    const text = script && !/^(\/|\.\.\/)/.test(script) ? await textOf(script) : "";
    return isShell || /^#!.*sh\b/.test(text) ? [text] : [];
  }

  for (const command of commands) await follow(command);
  return { commands: reached, texts: [...texts] };
}

function packageScripts(manifest: string, wanted: string[]): string[] {
  const { scripts } = (parseJson(manifest) ?? {}) as { scripts?: object };
  const byName = new Map(Object.entries(scripts ?? {}));
  const inOrder = wanted.flatMap((name) => [`pre${name}`, name, `post${name}`]);
  return inOrder.flatMap((name) => (byName.has(name) ? String(byName.get(name)) : []));
}

/** The recipes of these targets, or of the first one. A prerequisite comes back as a further call of make. */
export function recipes(makefile: string, wanted: string[]): string[] {
  // Neither a blank line nor a comment ends a recipe.
  const text = makefile.replace(/\\\r?\n/g, " ").replace(/^(#.*)?\r?\n/gm, "");
  const variables = new Map([...text.matchAll(/^(\w+) *[:?]?= *(.*)$/gm)].map(([, name, value]) => [name, value]));
  const expand = (line: string) => line.replace(/\$[({](\w+)[)}]/g, (all, name) => variables.get(name) ?? all);
  const rules = [...text.matchAll(/^(\w[\w ./-]*):(?!=)([^#\n]*).*((?:\n\t.*)*)/gm)];
  return rules
    .filter(([, targets = ""], at) => (wanted.length ? targets.split(" ").some((it) => wanted.includes(it)) : at === 0))
    .flatMap(([, , before = "", recipe = ""]) => [
      ...(before.trim() ? [`make ${expand(before)}`] : []),
      expand(asShell(recipe)),
    ]);
}

/** make goes on if a line that starts with "-" fails. */
function asShell(recipe: string): string {
  const line = (_: string, signs: string, command: string) => (signs.includes("-") ? `${command} || true` : command);
  return recipe.replace(/^\t([@+-]*)(.*)/gm, line).replaceAll("$(MAKE)", "make");
}
