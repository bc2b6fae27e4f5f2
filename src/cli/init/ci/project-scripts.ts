import { posix } from "node:path";
import { recipes } from "../../../checks/reached-commands.ts";
import type { FileReader } from "../file-reader.ts";
import { withoutLaunchers } from "./command-kinds.ts";
import { statementsOf } from "./shell.ts";

const MOST_LEVELS = 4;
const MOST_COMMANDS = 500;

/** `npm run lint`, `pnpm lint` and `yarn run -s lint` all give "lint". */
export function packageScriptOf(words: string[]): string | undefined {
  const [program = "", ...args] = withoutLaunchers(words);
  const names = args.filter((word) => !word.startsWith("-"));
  if (program === "node" && args[0] === "--run") return names[0];
  if (!/^(npm|pnpm|yarn|bun)$/.test(program)) return undefined;
  const name = /^run(-script)?$/.test(names[0] ?? "") ? names[1] : names[0];
  return name === "t" ? "test" : name;
}

/** Looks into the package scripts, the make targets and the shell scripts that a command starts. It only reads them. */
export class ProjectScripts {
  constructor(private readonly reader: FileReader) {}

  /** The commands that this one starts, one level down. */
  commandsIn(words: string[], folder: string): string[][] {
    return this.#sourcesOf(words, folder)
      .flatMap((source) => statementsOf(source) ?? [])
      .flatMap(({ commands }) => commands);
  }

  /** The commands that this one starts, and those that they start in turn. */
  allCommandsIn(words: string[], folder: string): string[][] {
    const all: string[][] = [];
    let current = [words];
    for (let level = 0; level < MOST_LEVELS; level++) {
      current = current.flatMap((command) => this.commandsIn(command, folder)).slice(0, MOST_COMMANDS);
      all.push(...current);
    }
    return all;
  }

  #sourcesOf(words: string[], folder: string): string[] {
    const name = packageScriptOf(words);
    if (name) {
      const [scripts = {}] = this.reader.readOnce(posix.join(folder, "package.json"), scriptsIn);
      return [`pre${name}`, name, `post${name}`].map((key) => scripts[key]).filter((it) => typeof it === "string");
    }
    const [program, ...args] = withoutLaunchers(words);
    if (program === "make" && !args.some((arg) => /^(-[Cf]|--(directory|file))/.test(arg))) {
      const targets = args.filter((arg) => !/^(-|\w+=|\d+$)/.test(arg));
      return this.reader.readOnce(posix.join(folder, "Makefile"), wholeText).flatMap((text) => recipes(text, targets));
    }
    const file = /^(ba)?sh$/.test(words[0] ?? "") ? words[1] : words[0]?.includes("/") ? words[0] : undefined;
    const path = file && posix.join(folder, file.replace(/^\$\{?GITHUB_WORKSPACE\}?\//, ""));
    if (
      !path ||
      file.startsWith("/") ||
      path.startsWith("..") ||
      /(^|\/)(gradlew|mvnw|node_modules|vendor)\b/.test(path)
    )
      return [];
    return this.reader.readOnce(path, shellScriptIn);
  }
}

const scriptsIn = (text: string): Record<string, unknown>[] => [JSON.parse(text).scripts ?? {}];
const wholeText = (text: string) => [text.replace(/\r\n/g, "\n")];
const shellScriptIn = (text: string) => (/^#!(?!.*sh\b)/.test(text) ? [] : wholeText(text));
