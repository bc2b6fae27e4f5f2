import type { Step } from "../tool-steps.ts";

export interface SourcedStep {
  step: Step;
  from: string;
}

/** Inputs that list things to install, so that those of two jobs add up. */
const LISTS = ["tool", "tools", "extensions", "components"];

const actionOf = (step: Step) => ("uses" in step ? step.uses.split("@")[0] : undefined);
export const versionsOf = (step: Step) =>
  Object.entries("uses" in step ? step.with : {}).flatMap(([key, value]) => (/version$/.test(key) ? [value] : []));

/** One job's steps for the tools of several. An action is used once, with the version that the first job gives it. */
export function mergeTools(all: SourcedStep[]): { tools: SourcedStep[]; notes: { from: string; text: string }[] } {
  const tools: SourcedStep[] = [];
  const notes: { from: string; text: string }[] = [];
  for (const { step, from } of all) {
    const action = actionOf(step);
    const isSame = (it: SourcedStep) => JSON.stringify(it.step) === JSON.stringify(step);
    // One job may use an action twice, for two versions side by side.
    const earlier = tools.find((it) => isSame(it) || (action && actionOf(it.step) === action && it.from !== from));
    if (!earlier) tools.push({ step: structuredClone(step), from });
    else if ("uses" in step && "uses" in earlier.step) {
      const inputs = earlier.step.with;
      for (const key of LISTS.filter((key) => step.with[key])) {
        const items = [inputs[key], step.with[key]].flatMap((list) => String(list ?? "").split(/\s*[,\n]\s*/));
        inputs[key] = [...new Set(items.filter(Boolean))].join(",");
      }
      const [wanted, used] = [versionsOf(step).join(", "), versionsOf(earlier.step).join(", ")];
      if (wanted && used && wanted !== used)
        notes.push({ from, text: `it asks ${action} for ${wanted}, and the workflow for ${used}` });
    }
  }
  return { tools, notes };
}
