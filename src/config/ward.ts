import { parse, TomlError } from "smol-toml";
import * as z from "zod";
import { UsageError } from "../model/errors.ts";
import type { ProjectFiles } from "../model/loop.ts";
import { mainIssue } from "./schema-shape.ts";
import { decodeSettingsFile } from "./settings-file.ts";
import { splitCommand } from "./split-command.ts";
import { quoted } from "./suggest.ts";

const FILE = "ward.toml";
const EXPECTED_COMMAND = 'expected a command such as "npm test" or ["npm", "test"]';
const EXPECTED_PROFILES = 'expected a list of names such as ["default", "ci"]';
const EXPECTED_GATE = 'expected a table such as [quality-gates.tests] with command = "npm test"';

// ward.toml belongs to another tool, so unknown keys are allowed.
const gate = z.object(
  {
    enabled: z.boolean("expected true or false").default(true),
    command: z.union([z.string(), z.array(z.string(EXPECTED_COMMAND))], EXPECTED_COMMAND).optional(),
    profiles: z.array(z.string(EXPECTED_PROFILES), EXPECTED_PROFILES).default(["default"]),
  },
  EXPECTED_GATE,
);

const wardSchema = z.object({
  version: z.literal(1, "expected version = 1").optional(),
  "quality-gates": z.record(z.string(), gate, EXPECTED_GATE).default({}),
});

/** The default profile's enabled gates in file order, or undefined if there is no ward.toml. */
export async function readWardGates(files: ProjectFiles): Promise<{ name: string; run: string[] }[] | undefined> {
  const bytes = await files.read(FILE);
  if (!bytes) return undefined;
  const parsed = wardSchema.safeParse(parseToml(decodeSettingsFile(FILE, bytes)));
  if (!parsed.success) {
    const issue = mainIssue(parsed.error.issues);
    throw new UsageError(`${FILE}: ${quoted(issue.path.join("."))}: ${issue.message}`);
  }
  const gates = Object.entries(parsed.data["quality-gates"])
    .filter(([, { enabled, profiles }]) => enabled && profiles.includes("default"))
    .map(([name, { command }]) => ({ name, run: argvOf(command, `${FILE}: gate ${quoted(name)}`) }));
  if (gates.length > 0) return gates;
  throw new UsageError(`${FILE}: no enabled gate is in the "default" profile; ${EXPECTED_GATE}`);
}

function argvOf(command: string | string[] | undefined, label: string): string[] {
  if (typeof command === "string") return splitCommand(command, label);
  if (command?.[0]?.trim()) return command;
  throw new UsageError(`${label}: ${EXPECTED_COMMAND}`);
}

function parseToml(text: string): unknown {
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split("\n")[0];
    throw new UsageError(`${FILE}:${error.line}: ${cause}; expected lines such as command = "npm test"`);
  }
}
