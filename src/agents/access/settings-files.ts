import { realpathSync, statSync } from "node:fs";
import { parseEnv } from "node:util";
import { parse as parseToml } from "smol-toml";
import stripJsonComments from "strip-json-comments";
import type * as z from "zod";
import type { Environment } from "../../process/environment.ts";
import { readStart } from "../../process/read-output.ts";

/** claude keeps the history of every project in .claude.json, which can grow to many megabytes. */
const LARGEST_MIB = 32;

/** Its message is a clause that names the file. It never quotes the content, which may hold a key. */
export class UnreadableSettings extends Error {}

/** The file's text, or "" if there is no such file. Links are followed, since many people link their dot-files. */
export function readSettings(path: string): string {
  let real: string;
  try {
    real = realpathSync(path);
  } catch {
    return "";
  }
  const stats = statSync(real, { throwIfNoEntry: false });
  // A Python environment is often a folder named .env.
  if (!stats?.isFile()) return "";
  if (stats.size > LARGEST_MIB << 20) throw new UnreadableSettings(`${path} is over ${LARGEST_MIB} MiB`);
  const text = readStart(real, stats.size);
  if (text === undefined) throw new UnreadableSettings(`${path} cannot be opened`);
  return text;
}

/** Parses JSON that may have comments and trailing commas. `source` names the text in an error. */
export function jsonSettings<T>(source: string, shape: z.ZodType<T>, text = readSettings(source)): T {
  return parsed(source, shape, () => JSON.parse(stripJsonComments(text, { trailingCommas: true }).trim() || "{}"));
}

export function tomlSettings<T>(source: string, shape: z.ZodType<T>, text = readSettings(source)): T {
  // Without this option, an integer that JavaScript cannot hold exactly is an error.
  return parsed(source, shape, () => parseToml(text, { integersAsBigInt: "asNeeded" }));
}

function parsed<T>(source: string, shape: z.ZodType<T>, parse: () => unknown): T {
  try {
    const settings = parse();
    shape.parse(settings);
    // Not zod's copy, which has the fields in another order. opencode applies its permissions in the order written.
    return settings as T;
  } catch {
    throw new UnreadableSettings(`the settings in ${source} could not be understood`);
  }
}

/** The variables that a .env file sets. */
export function variablesIn(path: string): Environment {
  return parseEnv(readSettings(path)) as Environment;
}

/** The text of a .env file without the lines that set these variables. */
export function withoutVariables(text: string, names: string[]): string {
  const isKept = (line: string) => !names.includes(/^\s*(?:export\s+)?(\w+)\s*[=:]/.exec(line)?.[1] ?? "");
  return text.split("\n").filter(isKept).join("\n");
}

export function without<T extends object>(settings: T, names: string[]): Partial<T> {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !names.includes(name))) as Partial<T>;
}

/** Lays each table over the one before, and does the same for the tables inside them. */
export function merged<T extends object>(layers: T[]): T {
  const isTable = (value: unknown): value is object => !!value && typeof value === "object" && !Array.isArray(value);
  const result = new Map<string, unknown>();
  for (const [name, value] of layers.flatMap((layer) => Object.entries(layer))) {
    const below = result.get(name);
    result.set(name, isTable(below) && isTable(value) ? merged([below, value]) : value);
  }
  return Object.fromEntries(result) as T;
}

/** The first of these files whose text matches. */
export function fileThatMentions(pattern: RegExp, paths: string[]): string | undefined {
  return paths.find((path) => pattern.test(readSettings(path)));
}
