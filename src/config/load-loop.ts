import type { Check, Loop, ProjectFiles, Settings } from "../model/loop.ts";
import { decodeText } from "./decode-text.ts";
import { detectInstall } from "./detect-project.ts";
import { DEFAULT_LOOP, findLoopFile } from "./find-loop-file.ts";
import { resolveAgents, resolveReview } from "./resolve-agent.ts";
import { resolveChecks } from "./resolve-checks.ts";
import { resolveLimits } from "./resolve-limits.ts";
import { validateSettings } from "./settings.ts";

/** The loop file with the settings laid over it and the defaults filled in. Bad input throws a UsageError. */
export async function loadLoop(files: ProjectFiles, settings: Settings): Promise<Loop> {
  validateSettings(settings);
  const name = settings.loop ?? DEFAULT_LOOP;
  const found = await findLoopFile(files, name);
  const { file } = found;
  const agents = resolveAgents(found, settings);
  const { checks, setup: detectedSetup } = await resolveChecks(files, found, settings);
  return {
    name,
    goal: file.goal_state,
    ...agents,
    setup: file.setup ?? detectedSetup,
    install: await installFor(files, checks),
    format: file.format,
    beforeChecks: file.before_checks,
    checks,
    guidance: await readGuidance(files),
    limits: resolveLimits(found, settings),
    review: resolveReview(found, agents.agent),
    protect: file.protect ?? [],
    tests: {
      paths: file.tests?.paths ?? [],
      changes: file.tests?.changes ?? "approve",
      requireProof: file.tests?.require_proof ?? false,
    },
    sandbox: settings.sandbox ?? file.sandbox ?? "auto",
  };
}

/** `check: npm test` alone should work on a fresh runner, and with a dependency that the agent adds. */
async function installFor(files: ProjectFiles, checks: Check[]): Promise<Loop["install"]> {
  const usesPackages = checks.some(({ run }) => /^(npm|npx|pnpm|yarn)\b/.test([run].flat().join(" ")));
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
