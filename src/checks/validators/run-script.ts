import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod";
import type { Validator } from "../../model/playbook.ts";
import { findProgram } from "../../process/find-program.ts";
import { readEnd, readStart } from "../../process/read-output.ts";
import type { Exit } from "../../process/run.ts";
import { duration, oneLine } from "../../text/format.ts";
import { parseJson } from "../../text/json.ts";
import type { CheckContext } from "../run-check.ts";
import { type Answer, fails, type ValidatorInput } from "./contract.ts";

const MOST_ANSWER_BYTES = 1 << 20;
const EXPECTED = 'expected only {"pass": true, "checks": [{"name": "...", "pass": true}]} on stdout, in at most 1 MiB';

const message = z.string().nullish();
const replySchema = z.object({
  pass: z.boolean(),
  message,
  checks: z.array(z.object({ name: z.string(), pass: z.boolean(), message })),
});

/** Runs a validator's script, and gives an answer for each declared check whatever the script does. */
export async function runScript(
  validator: Validator,
  script: NonNullable<Validator["script"]>,
  input: ValidatorInput,
  context: CheckContext,
): Promise<{ answers: Record<string, Answer>; output: string }> {
  mkdirSync(input.scriptDir, { recursive: true });
  // A new folder each time, so that no run can leave anything for the next.
  const folder = mkdtempSync(join(input.scriptDir, `${validator.tool}-`));
  const [stdin, stdout, stderr] = [join(folder, "stdin"), join(folder, "stdout"), join(folder, "stderr")];
  try {
    for (const [path, content] of Object.entries(script.files)) {
      const file = join(folder, "validators", path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content, { encoding: "base64", mode: 0o755 });
    }
    writeFileSync(stdin, JSON.stringify(requestOf(validator, input, context)));
    const program = join(folder, "validators", script.name);
    const python = ["python3", "python"].find((name) => findProgram(name, context.launcher.env)) ?? "python3";
    const command = script.name.endsWith(".py") ? [python, "-B", program] : [program];
    const { cwd, signal, launcher } = context;
    const exit = await launcher.run(command, { cwd, signal, stdin, stdout, stderr, timeoutMs: validator.timeoutMs });
    signal.throwIfAborted();
    const printed = readStart(stdout, MOST_ANSWER_BYTES + 1) ?? "";
    // The folder's name differs on each run, and would hide that a failure repeats.
    const steady = (text: string) => text.replaceAll(`${folder}/`, "");
    const errors = steady(readEnd(stderr, MOST_ANSWER_BYTES) ?? "");
    const answerFor = interpret(validator, exit, steady(printed), errors);
    return {
      answers: Object.fromEntries(validator.checks.map(({ name }) => [name, answerFor(name)])),
      output: `${printed}\n${errors}`.trim(),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function requestOf({ timeoutMs }: Validator, { outputs, goal = "", context }: ValidatorInput, { cwd }: CheckContext) {
  return {
    skill_outputs: outputs,
    goal_state: goal,
    loop_context: { ...context, workspace_root: cwd, timeout_seconds: timeoutMs / 1000 },
  };
}

function interpret(validator: Validator, exit: Exit, printed: string, errors: string): (name: string) => Answer {
  const broken = (note: string, ...lines: string[]) => {
    const text = [`${validator.from}: ${note}`, ...lines, errors.slice(-2000).trim()].filter(Boolean).join("\n");
    return () => ({ ...fails(text), note });
  };
  if (exit.how === "timed-out") return broken(`timed out after ${duration(validator.timeoutMs)}`);
  if (exit.how === "not-started") return broken("could not start");
  if (exit.code === null) return broken("killed by a signal");
  if (exit.code > 1 || (exit.code === 1 && !printed.trim())) return broken(`crashed with exit ${exit.code}`);
  const reply = parseReply(printed);
  if (!reply) return broken("bad JSON", EXPECTED, `it printed: ${oneLine(printed) || "nothing"}`);
  if ((!reply.pass || exit.code === 1) && reply.checks.every(({ pass }) => pass)) {
    return broken("failed without naming a failed check", reply.message ?? "");
  }
  return (name) => {
    const reported = reply.checks.filter((check) => check.name === name);
    const check = reported.find(({ pass }) => !pass) ?? reported[0];
    if (!check) return broken("not reported", `its answer has no check named "${name}"`, reply.message ?? "")();
    return { pass: check.pass, message: check.message || reply.message || "the validator gave no message" };
  };
}

function parseReply(printed: string): z.output<typeof replySchema> | undefined {
  if (Buffer.byteLength(printed) > MOST_ANSWER_BYTES) return undefined;
  return replySchema.safeParse(parseJson(printed)).data;
}
