import { UsageError } from "../model/errors.ts";
import type { ProjectFiles, Settings } from "../model/loop.ts";
import type { Playbook } from "../model/playbook.ts";
import { readDmxConfig } from "./dmx-config.ts";
import type { FoundLoop } from "./find-loop-file.ts";
import { findSkills } from "./find-skills.ts";
import { findValidators } from "./find-validators.ts";
import type { Layers } from "./layers.ts";

export async function resolvePlaybook(
  files: ProjectFiles,
  layers: Layers,
  found: FoundLoop,
  settings: Settings,
): Promise<Omit<Playbook, "next">> {
  const { from, file } = found;
  const skills = await findSkills(files, layers, found);
  const validators = await findValidators(files, layers, found);
  const writesPlan = validators.some(({ tool }) => tool === "check_plan_complete" || tool === "check_spec_complete");
  const ownPlan = planOf(found);
  if (ownPlan && skills.length === 0) {
    throw new UsageError(`${ownPlan.at}: no skill starts an agent, so no item could close; add "implement" to skills`);
  }
  // --plan is passed to every loop in a chain, but applies only to those that implement a plan.
  const takesFlag = settings.plan !== undefined && !writesPlan && skills.length > 0;
  return {
    from,
    skills,
    validators,
    humanGate: file.human_gate ?? from.startsWith(".dmx/"),
    warnOnOptionalFailure: file.on_optional_failure !== "ignore",
    failureEndsTask: file.failure_handling === "fail",
    requiresBase: file.require_branch === "base",
    baseBranch: (await readDmxConfig(files)).baseBranch,
    plan: takesFlag ? { source: settings.plan?.trim(), at: "plan" } : ownPlan,
    writesPlan,
  };
}

function planOf({ file, locate }: FoundLoop): Playbook["plan"] {
  if (file.plan) return { source: file.plan.replace(/^issue$/i, "issue"), at: locate(["plan"]) };
  return file.repeat_until && { at: locate(["repeat_until"]) };
}
