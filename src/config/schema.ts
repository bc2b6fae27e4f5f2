import * as z from "zod";
import { PROVIDERS } from "../model/loop.ts";
import { CHECK_NAME } from "./check-names.ts";
import { EXPECTED_DURATION, parseDuration } from "./duration.ts";

// Keys are written in snake_case here; read-yaml.ts matches the other spellings to them.
// The branches of a union must differ in shape (scalar, list, mapping), since the shape picks the branch.

function text(expected: string) {
  return z.string(`expected ${expected}`).trim().min(1, `expected ${expected}`);
}

function command(example: string) {
  return text(`a command such as "${example}"`).regex(/^[^\0]*$/, "the command holds a NUL character; remove it");
}

const flag = z.boolean("expected true or false");

const count = z.int("expected a whole number from 1, such as 3").min(1, "expected a whole number from 1, such as 3");

const duration = z.string(EXPECTED_DURATION).transform((written, context) => {
  const parsed = parseDuration(written);
  if ("ms" in parsed) return parsed.ms;
  context.addIssue(parsed.problem);
  return z.NEVER;
});

const timeLimit = duration.refine((ms) => ms > 0, "expected a duration above zero, such as 10m");

const provider = text(`an agent's name (${PROVIDERS.join(", ")})`);

const agent = z.strictObject({
  provider: provider.optional().describe(`The agent CLI: ${PROVIDERS.join(", ")}. Default: the first one installed.`),
  command: command("aider --yes --message").optional().describe("Any program as the agent. It runs with no shell."),
  model: text("a model's name, such as sonnet").optional().describe("The model that the agent CLI uses."),
  version: text("a version such as 2.1.358")
    .regex(/^\w[\w.+-]*$/, "expected a version such as 2.1.358")
    .optional()
    .describe("The version of the agent CLI that the action installs."),
});

const checkOptions = z.strictObject({
  run: command("npm test").describe("The command. It runs in a shell at the project's root, and passes on exit 0."),
  required: flag.optional().describe("Whether the check must pass for the work to be green. Default: true."),
  timeout: timeLimit.optional().describe("How long the check may run. Default: 30m."),
});

const check = z.union(
  [command("npm test"), checkOptions],
  'expected a command such as "npm test", or { run: npm test, timeout: 10m }',
);

const checkName = z
  .string()
  .regex(CHECK_NAME, 'expected a name of up to 64 letters, digits, ".", "-" or "_", such as unit-tests');

const limits = z.strictObject(
  {
    attempts: count.optional().describe("The most attempts in a round. Default: 3."),
    attempt_time: timeLimit.optional().describe("How long the agent may run in one attempt. Default: 20m."),
    round_time: timeLimit.optional().describe("How long a round may take. Default: 5h."),
  },
  "expected limits by name, such as { attempts: 3 }",
);

export const loopFileSchema = z.strictObject(
  {
    name: text("the loop's name, such as fix").optional().describe("Must equal the file's name, less its ending."),
    goal_state: text('a sentence such as "The tests pass"').optional().describe("What holds once the work is done."),
    agent: z
      .union([provider, agent], "expected an agent's name such as claude, or { command: ./my-agent }")
      .optional()
      .describe("The coding agent: a provider's name, or its settings."),
    setup: command("npm ci").optional().describe("A command that prepares the project before the first checks."),
    checks: z
      .union(
        [command("npm test"), z.array(check), z.record(checkName, check)],
        "expected commands by name, such as { test: npm test }",
      )
      .optional()
      .describe("What decides whether the work is green. Default: the gates of ward.toml, else the test command."),
    limits: limits.optional().describe("What ends a round that does not pass."),
  },
  'expected keys with values, such as "checks: npm test"',
);

export type LoopFile = z.output<typeof loopFileSchema>;
export type CheckOptions = z.output<typeof checkOptions>;
