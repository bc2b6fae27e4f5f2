import { UsageError } from "../../model/errors.ts";
import type { PlannedItem } from "../../model/playbook.ts";
import { parsePlan } from "../../plan/parse-plan.ts";
import { count, listOf } from "../../text/format.ts";
import { fails, passes, projectFile, type ValidatorInput } from "./contract.ts";

const PLACEHOLDER = /^\W*(tbd|todo|(task|item|step) ?\d*)?\W*$/i;

export async function checkPlanComplete(input: ValidatorInput) {
  const path = input.context.tasks_path;
  const bytes = await projectFile(input, path);
  if (!bytes) return unusable(`${path} is missing; write the plan there`);
  let items: PlannedItem[];
  try {
    items = parsePlan(path, bytes);
  } catch (error) {
    if (error instanceof UsageError) return unusable(error.message);
    throw error;
  }
  const those = (test: (item: PlannedItem) => boolean) =>
    listOf(items.filter(test).map(({ number }) => `item ${number}`));
  const ticked = (item: PlannedItem) => item.ticked;
  if (items.some(ticked)) return unusable(`${path}: only the runner ticks a box; untick ${those(ticked)}`);

  // prd.json has priorities in place of phases.
  const loose = (item: PlannedItem) => !item.phase && !/\.json$/i.test(path);
  const vague = ({ title, detail }: PlannedItem) => !detail && isPlaceholder(title);
  return {
    tasks_file_exists: passes(`${path} has ${count(items.length, "item")}`),
    phases_defined: items.some(loose)
      ? fails(`${path}: put a heading such as "## Phase 1: Name" above ${those(loose)}`)
      : passes("each item has its place"),
    tasks_have_descriptions: items.some(vague)
      ? fails(`${path}: say what is to be done in ${those(vague)}`)
      : passes("each item is described"),
  };
}

/** `\W` takes in the letters of most scripts, and a title in one of them is no placeholder. */
function isPlaceholder(title: string): boolean {
  return PLACEHOLDER.test(title.replace(/(?![a-z])\p{L}/giu, "x"));
}

/** A loop may declare any one of the checks, and none may pass on a plan that cannot be worked through. */
function unusable(message: string) {
  const answer = fails(message);
  return { tasks_file_exists: answer, phases_defined: answer, tasks_have_descriptions: answer };
}
