import { UsageError } from "../model/errors.ts";
import type { Check, Command, Conditions, ProjectFiles, Settings } from "../model/loop.ts";
import type { Validator } from "../model/playbook.ts";
import { hasEmptyChecks } from "./bundled-loops.ts";
import { validateGraph } from "./check-graph.ts";
import { nameOfCommand, uniqueNamer } from "./check-names.ts";
import { detectProject } from "./detect-project.ts";
import { DMX_CONFIG, type DmxConfig, readDmxConfig, runnableTestCommand } from "./dmx-config.ts";
import { MINUTE } from "./duration.ts";
import { DEFAULT_LOOP, type FoundLoop, findLoopFile } from "./find-loop-file.ts";
import { BUNDLED, type Layers } from "./layers.ts";
import type { CheckOptions, LoopFile } from "./schema.ts";
import { noGateToRun, readWard } from "./ward.ts";

interface Resolved {
  checks: Check[];
  /** Set only if the checks were detected, or were taken from the `fix` loop. */
  setup?: string;
  /** What the project's other settings files ask for, and these checks leave out. */
  notices?: string[];
}

/**
 * Takes the checks from the first place that has any: flags or inputs, the loop file, the `fix` loop (only for the
 * run_tests validator), or the project's other files.
 */
export async function resolveChecks(
  files: ProjectFiles,
  layers: Layers,
  found: FoundLoop,
  settings: Settings,
  validators: readonly Validator[],
): Promise<Resolved> {
  const runTests = validators.find(({ tool, script }) => tool === "run_tests" && !script);
  if (hasEmptyChecks(found.file) && !runTests) return { checks: [] };
  if (settings.checks?.length) return { checks: listedChecks([...settings.checks]) };
  const checks = ownChecks(found);
  const dmx = await readDmxConfig(files);
  if (checks.length > 0) return { checks, notices: runTests && testCommandNotices(dmx, checks) };
  if (!runTests) return validators.length > 0 ? { checks } : projectChecks(files, found, dmx, false);

  const fix = await findLoopFile(files, layers, DEFAULT_LOOP);
  const ofFix = ownChecks(fix);
  const borrowed: Resolved =
    ofFix.length > 0
      ? { checks: ofFix, notices: testCommandNotices(dmx, ofFix) }
      : await projectChecks(files, fix, dmx, true);
  const isRequired = runTests.checks.some(({ required }) => required);
  return {
    checks: borrowed.checks.map((check) => ({ ...check, required: check.required && isRequired })),
    setup: fix.file.setup ?? borrowed.setup,
    notices: borrowed.notices,
  };
}

function ownChecks({ file, locate }: FoundLoop): Check[] {
  const checks = withNamesAsDeclared(fileChecks(file.checks ?? []));
  const isList = Array.isArray(file.checks);
  validateGraph(checks, (check, key) => locate(["checks", isList ? checks.indexOf(check) : check.name, key ?? ""]));
  return checks;
}

/** Rewrites references such as `needs: Types` in the letter case with which the check was declared. */
function withNamesAsDeclared(checks: Check[]): Check[] {
  const names = new Map(checks.map(({ name }) => [name.toLowerCase(), name]));
  const declared = (written: readonly string[]) => written.map((name) => names.get(name.toLowerCase()) ?? name);
  const conditions = ({ ifPassed, ifFailed }: Conditions) => ({
    ifPassed: declared(ifPassed),
    ifFailed: declared(ifFailed),
  });
  return checks.map((check) => ({
    ...check,
    ...conditions(check),
    needs: declared(check.needs),
    after: declared(check.after),
    cases: check.cases.map((entry) => ({ ...entry, ...conditions(entry) })),
  }));
}

/**
 * The gates of ward.toml, or else the detected test command. As in dmx, `test_command` is what run_tests runs. Any other
 * loop falls back on it only when it would have no check.
 */
async function projectChecks(
  files: ProjectFiles,
  { from }: FoundLoop,
  dmx: DmxConfig,
  isForRunTests: boolean,
): Promise<Resolved> {
  const ward = await readWard(files);
  const detected = ward.gates ? undefined : await detectProject(files);
  const hasOtherCheck = !!ward.gates?.length || !!detected;
  const test = (isForRunTests || !hasOtherCheck ? runnableTestCommand(dmx) : undefined) ?? detected?.test;
  const commands = [...(ward.gates ?? []), ...(test ? [{ name: "test", run: test }] : [])];
  const unique = uniqueNamer();
  const checks = commands.map(({ name, run }) => toCheck(unique(name), { run }));
  const notices = [...ward.notices, ...testCommandNotices(dmx, checks)];
  if (checks.length > 0) return { checks, setup: detected?.setup, notices };
  if (ward.gates) throw noGateToRun(ward);
  const path = from === BUNDLED ? `.github/loops/${DEFAULT_LOOP}.yml` : from;
  throw new UsageError(
    `no check found; name one with --check "npm test" (in the action, the input "check"), or commit "checks: npm test" in ${path}`,
  );
}

function testCommandNotices({ testCommand, hasKnownFailures }: DmxConfig, checks: Check[]): string[] {
  if (!testCommand) return [];
  if (!checks.some(({ run }) => [run].flat().join(" ") === testCommand))
    return [
      `${DMX_CONFIG}: test_command is not one of this loop's checks; to run it, add it to "checks" in the loop file`,
    ];
  const fix = 'to accept tests that failed before the task, set "tests.known_failures" in the loop file';
  return hasKnownFailures ? [`${DMX_CONFIG}: test_known_failures is ignored; ${fix}`] : [];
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

function conditionsOf(keys: Pick<CheckOptions, "if_passed" | "if_failed">): Conditions {
  return { ifPassed: keys.if_passed ?? [], ifFailed: keys.if_failed ?? [] };
}

export function toCheck(name: string, options: Omit<CheckOptions, "run"> & { run?: Command }): Check {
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
