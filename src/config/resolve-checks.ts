import { UsageError } from "../model/errors.ts";
import type { Check, Command, ProjectFiles, Settings } from "../model/loop.ts";
import { validateGraph } from "./check-graph.ts";
import { nameOfCommand, uniqueNamer } from "./check-names.ts";
import { detectProject } from "./detect-project.ts";
import { MINUTE } from "./duration.ts";
import type { FoundLoop } from "./find-loop-file.ts";
import type { CheckOptions, LoopFile } from "./schema.ts";
import { readWardGates } from "./ward.ts";

/** The checks of the first source that has any. Only detected checks come with a `setup`. */
export async function resolveChecks(
  files: ProjectFiles,
  { path, file, locate }: FoundLoop,
  settings: Settings,
): Promise<{ checks: Check[]; setup?: string }> {
  if (settings.checks?.length) return { checks: listedChecks(settings.checks) };

  const checks = fileChecks(file.checks ?? []);
  const isList = Array.isArray(file.checks);
  validateGraph(checks, (check, key) => locate(["checks", isList ? checks.indexOf(check) : check.name, key ?? ""]));
  if (checks.some((check) => check.required)) return { checks };
  if (checks.length > 0) {
    throw new UsageError(
      `${locate(["checks"])}: no check is required, so nothing could pass; set "required: true" on one`,
    );
  }

  const gates = await readWardGates(files);
  const unique = uniqueNamer();
  if (gates) return { checks: gates.map(({ name, run }) => toCheck(unique(name), { run })) };

  const detected = await detectProject(files);
  if (detected) return { checks: [toCheck("test", { run: detected.test })], setup: detected.setup };
  throw new UsageError(
    `no check found; name one with --check "npm test" (in the action, the input "check"), or commit "checks: npm test" in ${path}`,
  );
}

function fileChecks(checks: NonNullable<LoopFile["checks"]>): Check[] {
  if (typeof checks === "string") return listedChecks([checks]);
  if (Array.isArray(checks)) return listedChecks(checks);
  return Object.entries(checks).map(([name, entry]) => toCheck(name, optionsOf(entry)));
}

function listedChecks(entries: (string | CheckOptions)[]): Check[] {
  const unique = uniqueNamer();
  return entries.map(optionsOf).map((options) => toCheck(unique(nameOfCommand(options.run ?? "")), options));
}

function optionsOf(entry: string | CheckOptions): CheckOptions {
  return typeof entry === "string" ? { run: entry.trim() } : entry;
}

export function toCheck(name: string, options: Omit<CheckOptions, "run"> & { run?: Command }): Check {
  const conditionsOf = (keys: Pick<CheckOptions, "if_passed" | "if_failed">) => ({
    ifPassed: keys.if_passed ?? [],
    ifFailed: keys.if_failed ?? [],
  });
  return {
    name,
    run: options.run,
    cases: (options.cases ?? []).map((entry) => ({ ...conditionsOf(entry), run: entry.run })),
    ...conditionsOf(options),
    needs: options.needs ?? [],
    after: options.after ?? [],
    final: !!options.held_out || (options.final ?? false),
    heldOut: options.held_out,
    retries: options.retries ?? 0,
    retryRun: options.retry_run,
    paths: options.paths,
    junit: options.junit,
    required: options.required ?? true,
    timeoutMs: options.timeout ?? 30 * MINUTE,
  };
}
