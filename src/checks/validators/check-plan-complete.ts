import { UsageError } from "../../model/errors.ts";
import type { PlannedItem } from "../../model/playbook.ts";
import { parsePlan } from "../../plan/parse-plan.ts";
import { count, listOf } from "../../text/format.ts";
import { fails, passes, projectFile, type ValidatorInput } from "./contract.ts";

const PLACEHOLDER = /^\W*(tbd|todo|(task|item|step) ?\d*)?\W*$/i;

export async function checkPlanComplete(input: ValidatorInput) {
  const path = input.context.tasks_path;
  const bytes = await projectFile(input, path);
  if (!bytes) return failAll(`${path} is missing; write the plan there`);
  let items: PlannedItem[];
  try {
    items = parsePlan(path, bytes).items;
  } catch (error) {
    if (error instanceof UsageError) return failAll(error.message);
    throw error;
  }
  const itemsThat = (test: (item: PlannedItem) => boolean) =>
    listOf(items.filter(test).map(({ number }) => `item ${number}`));
  const ticked = (item: PlannedItem) => item.ticked;
  if (items.some(ticked)) return failAll(`${path}: only the runner ticks a box; untick ${itemsThat(ticked)}`);

  // prd.json has priorities in place of phases.
  const lacksPhase = (item: PlannedItem) => !item.phase && !/\.json$/i.test(path);
  const lacksDescription = ({ title, detail }: PlannedItem) => !detail && isPlaceholder(title);
  return {
    tasks_file_exists: passes(`${path} has ${count(items.length, "item")}`),
    phases_defined: items.some(lacksPhase)
      ? fails(`${path}: put a heading such as "## Phase 1: Name" above ${itemsThat(lacksPhase)}`)
      : passes("each item has its place"),
    tasks_have_descriptions: items.some(lacksDescription)
      ? fails(`${path}: say what is to be done in ${itemsThat(lacksDescription)}`)
      : passes("each item is described"),
  };
}

/** `\W` matches non-Latin letters too. Replace them first, or a title in Chinese would count as a placeholder. */
function isPlaceholder(title: string): boolean {
  return PLACEHOLDER.test(title.replace(/(?![a-z])\p{L}/giu, "x"));
}

/** Fails all three checks, because a loop may declare only one of them and an unusable plan must not pass. */
function failAll(message: string) {
  const answer = fails(message);
  return { tasks_file_exists: answer, phases_defined: answer, tasks_have_descriptions: answer };
}
