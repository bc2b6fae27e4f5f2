import { parse, TomlError } from "smol-toml";
import * as z from "zod";
import { UsageError } from "../model/errors.ts";
import type { ProjectFiles } from "../model/loop.ts";
import { listOf } from "../text/format.ts";
import { mainIssue } from "./schema-shape.ts";
import { decodeSettingsFile } from "./settings-file.ts";
import { splitCommand } from "./split-command.ts";
import { quoted } from "./suggest.ts";

const FILE = "ward.toml";
const EXPECTED_COMMAND = 'expected a command such as "npm test" or ["npm", "test"]';
const EXPECTED_PROFILES = 'expected a list of names such as ["default", "ci"]';
const EXPECTED_GATE =
  'expected a table such as [checks.tests] under version = 2, or else [quality-gates.tests], with command = "npm test"';
const NAME_THEM = 'name the commands under "checks" in the loop file';
const MOST_NAMED = 30;

// ward.toml belongs to another tool, so unknown keys are allowed.
const gate = z.looseObject(
  {
    enabled: z.boolean("expected true or false").default(true),
    command: z.union([z.string(), z.array(z.string(EXPECTED_COMMAND))], EXPECTED_COMMAND).optional(),
    profiles: z.array(z.string(EXPECTED_PROFILES), EXPECTED_PROFILES).default(["default"]),
  },
  EXPECTED_GATE,
);

/** These only narrow a gate to the files of one edit, or describe it. We always run the whole gate. */
const HARMLESS_KEYS = ["paths", "partial", "description"];

const gates = z.record(z.string(), gate, EXPECTED_GATE).default({});

const wardSchema = z.object({
  version: z.literal([1, 2], "expected version = 1 or version = 2").optional(),
  "quality-gates": gates,
  checks: gates,
});

type Gate = z.output<typeof gate> & { name: string };

export interface WardGate {
  name: string;
  run: string[];
}

export interface Ward {
  /** The gates that we run, in file order. Undefined if the file is missing, or is another tool's. */
  gates?: WardGate[];
  /** The names of the enabled gates that we do not run. */
  leftOut?: string[];
  /** What ward would judge and we do not. */
  notices: string[];
}

export async function readWard(files: ProjectFiles): Promise<Ward> {
  const bytes = await files.read(FILE);
  if (!bytes) return { notices: [] };
  const document = parseToml(decodeSettingsFile(FILE, bytes));
  if (!isOfWard(document))
    return { notices: [`${FILE} is passed over as another tool's file, because it has no version and no gates`] };
  // Before version 2, a table named "checks" holds no gates.
  const parsed = wardSchema.safeParse(document.version === 2 ? document : { ...document, checks: undefined });
  if (!parsed.success) {
    const issue = mainIssue(parsed.error.issues);
    throw new UsageError(`${FILE}: ${quoted(issue.path.join("."))}: ${issue.message}`);
  }
  const tables = [...Object.entries(parsed.data["quality-gates"]), ...Object.entries(parsed.data.checks)];
  return chooseGates(tables.filter(([, { enabled }]) => enabled).map(([name, keys]) => ({ ...keys, name })));
}

/** Falling back on a detected test command would replace the project's own rules without a word. */
export function noGateToRun({ leftOut = [] }: Ward): UsageError {
  const cause = `${FILE}: no enabled gate with a command is in the "default" profile`;
  if (leftOut.length === 0) return new UsageError(`${cause}; ${EXPECTED_GATE}`);
  return new UsageError(`${cause}, which leaves out ${listOf(leftOut.map(quoted), MOST_NAMED)}; ${NAME_THEM}`);
}

/** An unrelated tool, which tests Minecraft data packs, also calls its file ward.toml. */
function isOfWard(document: Record<string, unknown>): boolean {
  const hasCommand = (table: unknown) => Object.values(Object(table)).some((entry) => "command" in Object(entry));
  return (
    typeof document.version === "number" || "quality-gates" in document || Object.values(document).some(hasCommand)
  );
}

function chooseGates(enabled: Gate[]): Ward {
  const inDefault = enabled.filter(({ profiles }) => profiles.includes("default"));
  const others = enabled.filter((entry) => !inDefault.includes(entry));
  const builtIn = inDefault.filter(({ command, uses }) => command === undefined && uses !== undefined);
  const chosen = inDefault.filter((entry) => !builtIn.includes(entry));
  const ignoredKeys = chosen.flatMap(({ name, enabled, command, profiles, ...rest }) =>
    Object.keys(rest).flatMap((key) => (HARMLESS_KEYS.includes(key) ? [] : `${name}.${key}`)),
  );
  const notice = (names: string[], what: string, fix: string) =>
    names.length > 0 ? [`${FILE}: ${what}: ${listOf(names.map(quoted), MOST_NAMED)}; ${fix}`] : [];
  const namesOf = (entries: Gate[]) => entries.map(({ name }) => name);
  return {
    gates: chosen.map(({ name, command }) => ({ name, run: argvOf(command, `${FILE}: gate ${quoted(name)}`) })),
    leftOut: namesOf([...others, ...builtIn]),
    notices: [
      ...notice(namesOf(others), 'gates outside the "default" profile are not run', `to run them, ${NAME_THEM}`),
      ...notice(
        namesOf(builtIn),
        "gates that are built into ward are not run",
        'to run them, use the check "ward check"',
      ),
      ...notice(ignoredKeys, "these keys are ignored", "a gate passes whenever its command exits 0"),
    ],
  };
}

function argvOf(command: string | string[] | undefined, label: string): string[] {
  if (typeof command === "string") return splitCommand(command, label);
  if (command?.[0]?.trim()) return command;
  throw new UsageError(`${label}: ${EXPECTED_COMMAND}`);
}

function parseToml(text: string): Record<string, unknown> {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split("\n")[0];
    throw new UsageError(`${FILE}:${error.line}: ${cause}; expected lines such as command = "npm test"`);
  }
}
