import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import type { Validator } from "../../model/playbook.ts";
import { plainText } from "../../process/read-output.ts";
import { shorten } from "../../text/format.ts";
import { excerptBytes } from "../digest/excerpt.ts";
import { pathRelativizer } from "../digest/places.ts";
import { Signature } from "../digest/signature.ts";
import { type CheckContext, type CheckRun, logOf } from "../run-check.ts";
import { type BUNDLED_CHECKS, type BundledTool, isBundledTool, unjudgedCheck } from "./bundled-checks.ts";
import { checkPlanComplete } from "./check-plan-complete.ts";
import { checkPrReady } from "./check-pr-ready.ts";
import { checkSpecComplete } from "./check-spec-complete.ts";
import { type Answer, fails, type ValidatorInput } from "./contract.ts";
import { runScript } from "./run-script.ts";
import { runTests } from "./run-tests.ts";
import { specAdherence } from "./spec-adherence.ts";

const BUNDLED: {
  [Tool in BundledTool]: (
    input: ValidatorInput,
    earlier: readonly CheckRun[],
  ) => Promise<Record<(typeof BUNDLED_CHECKS)[Tool][number], Answer>>;
} = {
  check_spec_complete: checkSpecComplete,
  check_plan_complete: checkPlanComplete,
  run_tests: runTests,
  spec_adherence: specAdherence,
  check_pr_ready: checkPrReady,
};

/** Runs each validator in order, even after one fails. `earlier` are the verdicts of the loop's own checks. */
export async function runValidators(
  validators: readonly Validator[],
  input: ValidatorInput,
  earlier: readonly CheckRun[],
  context: CheckContext,
): Promise<CheckRun[]> {
  const runs: CheckRun[] = [];
  for (const validator of validators) {
    context.signal.throwIfAborted();
    const { tool, checks, script } = validator;
    for (const check of checks) await context.emit({ kind: "check-started", name: `${tool}.${check.name}` });
    const started = performance.now();
    const scriptRun = script && (await runScript(validator, script, input, context));
    const answers: Record<string, Answer> =
      scriptRun?.answers ?? (isBundledTool(tool) ? await BUNDLED[tool](input, earlier) : {});
    // One run gave all the answers, so its time is shared out rather than counted for each.
    const durationMs = Math.round((performance.now() - started) / checks.length);
    for (const check of checks) {
      const name = `${tool}.${check.name}`;
      const unjudged = script ? undefined : unjudgedCheck(tool, check.name);
      const answer = answers[check.name] ?? fails(unjudged?.cause ?? `${tool} has no check named "${check.name}"`);
      writeLog(context.logDir, name, [answer.message, scriptRun?.output].filter(Boolean).join("\n\n"));
      const verdict = unjudged
        ? { verdict: "skipped" as const, note: unjudged.cause }
        : verdictOf(answer, context.root);
      const run = { name, required: check.required, durationMs, ...verdict };
      await context.emit({ kind: "check-ended", ...run });
      runs.push(run);
    }
  }
  return runs;
}

function verdictOf({ pass, message, note }: Answer, root: string): Omit<CheckRun, "name" | "required" | "durationMs"> {
  if (pass) return { verdict: "passed" };
  const signature = new Signature(pathRelativizer(root));
  signature.add(message);
  return { verdict: "failed", note, excerpt: shorten(plainText(message), excerptBytes), signature: signature.finish() };
}

function writeLog(logDir: string, name: string, text: string): void {
  mkdirSync(logDir, { recursive: true });
  // An agent or the memo may hold a link to the old log.
  rmSync(logOf(logDir, name), { force: true });
  writeFileSync(logOf(logDir, name), `${text}\n`);
}
