import { DEFAULT_LOOP, listUserLoops } from "../../config/find-loop-file.ts";
import { readLayers } from "../../config/layers.ts";
import { loadLoop } from "../../config/load-loop.ts";
import { UsageError } from "../../model/errors.ts";
import type { Loop, ProjectFiles } from "../../model/loop.ts";
import { leftOutNotices } from "../../plan/left-out.ts";
import { fileOfPlan, parsePlan } from "../../plan/parse-plan.ts";

export interface LintedLoop {
  name: string;
  /** Absent if the loop cannot be loaded. */
  from?: string;
  skills: { name: string; from: string }[];
  validators: { name: string; from: string }[];
  checks: string[];
  plan?: { path: string; items: number; notices?: string[] };
  /** The loops that follow, by how this one ends. */
  next: Record<string, string>;
  /** What the loop leaves unjudged. Unlike a problem, it does not stop the loop. */
  notices: string[];
  problems: string[];
}

/** Loads every loop in the project, and every loop that follows one of them. It runs nothing. */
export async function lintLoops(files: ProjectFiles): Promise<{ linted: LintedLoop[]; loops: Loop[] }> {
  const names = new Set([DEFAULT_LOOP, ...(await listUserLoops(files, await readLayers(files)))]);
  const loaded = new Map<string, Loop | UsageError>();
  for (const name of names) {
    const loop = await loadLoop(files, { loop: name }).catch(asProblem);
    loaded.set(name, loop);
    if (loop instanceof UsageError) continue;
    for (const next of Object.values(loop.next)) if (!next.problem) names.add(next.name);
  }
  const loops = [...loaded.values()].filter((loop): loop is Loop => !(loop instanceof UsageError));
  const planned = afterPlanning(loops);
  const linted = await Promise.all(
    [...loaded].map(([name, loop]) =>
      loop instanceof UsageError
        ? { name, skills: [], validators: [], checks: [], next: {}, notices: [], problems: [loop.message] }
        : describe(files, loop, planned.has(name)),
    ),
  );
  return { linted, loops };
}

function asProblem(error: unknown): UsageError {
  if (error instanceof UsageError) return error;
  throw error;
}

/** The loops that write a plan, and all that follow them. Their plan file need not exist yet. */
function afterPlanning(loops: Loop[]): Set<string> {
  const names = new Set(loops.filter((loop) => loop.writesPlan).map(({ name }) => name));
  for (const name of names) {
    for (const next of Object.values(loops.find((loop) => loop.name === name)?.next ?? {})) names.add(next.name);
  }
  return names;
}

async function describe(files: ProjectFiles, loop: Loop, isPlannedEarlier: boolean): Promise<LintedLoop> {
  const { success, warning, failure } = loop.next;
  const next = Object.entries({ success, warning: warning?.name === success?.name ? undefined : warning, failure });
  const problems = next.flatMap(([when, other]) =>
    other?.problem ? [`on ${when}, the loop "${other.name}" cannot start: ${other.problem}`] : [],
  );
  const plan = await readPlan(files, loop, isPlannedEarlier).catch(asProblem);
  return {
    name: loop.name,
    from: loop.from,
    skills: loop.skills.map(({ name, from }) => ({ name, from })),
    validators: loop.validators.map(({ tool, from }) => ({ name: tool, from })),
    checks: loop.checks.map(({ name }) => name),
    next: Object.fromEntries(next.flatMap(([when, other]) => (other ? [[when, other.name]] : []))),
    notices: loop.notices,
    ...(plan instanceof UsageError ? { problems: [...problems, plan.message] } : { plan, problems }),
  };
}

async function readPlan(files: ProjectFiles, { plan }: Loop, isPlannedEarlier: boolean) {
  if (!plan || plan.source === "issue") return undefined;
  const path = plan.source ?? ".dmx/tasks.md";
  const bytes = await files.read(fileOfPlan(path));
  if (bytes) {
    const { items, notices: onKeys } = parsePlan(path, bytes);
    const notices = [...leftOutNotices(path, items), ...onKeys];
    return { path, items: items.length, ...(notices.length > 0 && { notices }) };
  }
  // The default plan is written during a task, so it may be absent between tasks.
  if (!plan.source || isPlannedEarlier) return undefined;
  throw new UsageError(`${plan.at}: the plan ${path} is missing; write it, or correct the path`);
}
