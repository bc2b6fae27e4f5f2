import { UsageError } from "../model/errors.ts";
import type { Check, Loop, ProjectFiles, Settings } from "../model/loop.ts";
import type { NextLoop, Playbook } from "../model/playbook.ts";
import { decodeText } from "../text/decode.ts";
import { detectInstall } from "./detect-project.ts";
import { componentNotices } from "./dmx-config.ts";
import { DEFAULT_LOOP, type FoundLoop, findLoopFile, findUserLoop } from "./find-loop-file.ts";
import { unjudgedChecks } from "./find-validators.ts";
import { type Layers, readLayers } from "./layers.ts";
import { resolveAgents, resolveReview } from "./resolve-agent.ts";
import { resolveChecks } from "./resolve-checks.ts";
import { resolveLimits } from "./resolve-limits.ts";
import { resolveNetwork } from "./resolve-network.ts";
import { resolvePlaybook } from "./resolve-playbook.ts";
import { validateSettings } from "./settings.ts";

/** Loads a loop, applies flags and inputs over it, and fills in the defaults. Bad input throws a UsageError. */
export async function loadLoop(files: ProjectFiles, settings: Settings): Promise<Loop> {
  validateSettings(settings);
  const layers = await readLayers(files);
  const { loop, found } = await loadStage(files, layers, settings);
  const { on_success, on_warning, on_failure } = found.file.on_complete ?? {};
  const nextLoop = async (name: string | undefined): Promise<NextLoop | undefined> => {
    if (name === undefined) return undefined;
    try {
      const next = await loadStage(files, layers, { ...settings, loop: name });
      return { name, requiresBase: next.loop.requiresBase };
    } catch (error) {
      // A broken next loop does not stop this one. The problem is reported when the chain gets there.
      if (error instanceof UsageError) return { name, requiresBase: false, problem: error.message };
      throw error;
    }
  };
  const success = await nextLoop(on_success?.trigger_loop);
  const warning = (await nextLoop(on_warning?.trigger_loop)) ?? success;
  const failure = await nextLoop(on_failure?.trigger_loop);
  return { ...loop, next: { ...(success && { success }), ...(warning && { warning }), ...(failure && { failure }) } };
}

/** Loads one loop without the loops that follow it, because a chain of loops can be circular. */
async function loadStage(files: ProjectFiles, layers: Layers, settings: Settings) {
  const name = settings.loop ?? DEFAULT_LOOP;
  const found = await findLoopFile(files, layers, name);
  const { file } = found;
  const agents = resolveAgents(found, settings);
  const playbook = await resolvePlaybook(files, layers, found, settings);
  const resolved = await resolveChecks(files, layers, found, settings, playbook.validators);
  const { checks, setup: detectedSetup, notices = [] } = resolved;
  validateAllChecks(found, checks, playbook);
  const sandbox = settings.sandbox ?? file.sandbox ?? "auto";
  const loop: Omit<Loop, "next"> = {
    ...playbook,
    name,
    goal: file.goal_state,
    ...agents,
    setup: file.setup ?? detectedSetup,
    install: await installFor(files, checks),
    format: file.format,
    beforeChecks: file.before_checks,
    checks,
    notices: [
      ...notices,
      ...unjudgedChecks(playbook.validators).map(({ notice }) => notice),
      ...(playbook.validators.length > 0 ? await componentNotices(files) : []),
    ],
    guidance: await readGuidance(files),
    limits: resolveLimits(found, settings, agents.escalations, await fileWithDayLimit(files, layers, name, found)),
    review: resolveReview(found, agents.agent),
    protect: file.protect ?? [],
    tests: {
      paths: file.tests?.paths ?? [],
      changes: file.tests?.changes ?? "approve",
      requireProof: file.tests?.require_proof ?? false,
      toleratesKnownFailures: file.tests?.known_failures === "tolerate" || undefined,
      first: file.tests?.first || undefined,
    },
    sandbox,
    gateway: file.gateway ?? "auto",
    network: resolveNetwork(found, sandbox),
    pullRequest: {
      labels: file.pull_request?.labels ?? [],
      reviewers: file.pull_request?.reviewers ?? [],
      signOff: file.pull_request?.sign_off ?? false,
    },
  };
  return { loop, found };
}

/** `day_usd` is for the whole repository, so a loop without one takes that of the default loop. */
async function fileWithDayLimit(files: ProjectFiles, layers: Layers, name: string, found: FoundLoop) {
  if (name === DEFAULT_LOOP || found.file.limits?.day_usd !== undefined) return found;
  try {
    return await findLoopFile(files, layers, DEFAULT_LOOP);
  } catch (error) {
    // A broken fix.yml stops other loops only if it mentions day_usd, since they would otherwise run without that limit.
    const text = (await findUserLoop(files, layers, DEFAULT_LOOP))?.bytes;
    if (error instanceof UsageError && text && !/day[-_]?usd/i.test(decodeText(text))) return undefined;
    throw error;
  }
}

function validateAllChecks({ file, locate }: FoundLoop, checks: Check[], playbook: Omit<Playbook, "next">): void {
  const declared = playbook.validators.flatMap(({ tool, checks }) =>
    checks.map(({ name, required }) => ({ name: `${tool}.${name}`, required })),
  );
  const all = [...checks, ...declared];
  const names = all.map(({ name }) => name.toLowerCase());
  const repeated = all.find(({ name }, index) => names.indexOf(name.toLowerCase()) !== index);
  if (repeated) throw new UsageError(`${locate(["validators"])}: two checks are named "${repeated.name}"; keep one`);
  const required = all.filter((check) => check.required);
  const skipped = unjudgedChecks(playbook.validators).map(({ name }) => name);
  if (required.length > 0 && required.every(({ name }) => skipped.includes(name))) {
    throw new UsageError(
      `${locate(["validators"])}: ${required[0]?.name} is always skipped, so nothing could pass; require another check too`,
    );
  }
  if (playbook.humanGate || required.length > 0) return;
  throw new UsageError(
    `${locate([file.checks ? "checks" : "validators"])}: no check is required, so nothing could pass; set "required: true" on one, or "human_gate: true"`,
  );
}

/** Installs packages for checks that need them, so that `check: npm test` alone works on a fresh runner. */
async function installFor(files: ProjectFiles, checks: Check[]): Promise<Loop["install"]> {
  const usesPackages = checks.some(({ run }) => /^(npm|npx|pnpm|yarn|bun)\b/.test([run].flat().join(" ")));
  return usesPackages ? detectInstall(files) : undefined;
}

async function readGuidance(files: ProjectFiles): Promise<Loop["guidance"]> {
  const guidance: Loop["guidance"] = {};
  for (const name of ["AGENTS.md", "CLAUDE.md"]) {
    const bytes = await files.read(name);
    if (bytes) guidance[name] = decodeText(bytes);
  }
  return guidance;
}
