export const SPEC = "## Questions\nNone.\n\n## Technical approach\nWrite it.\n\n## Scope\n- `answer.txt`\n";
export const EDITED_SPEC = SPEC.replace("Write it.", "Write it by hand.");
/** The validator refuses this one. */
export const SPEC_WITH_OPEN_QUESTION = SPEC.replace("None.", "Q: Which number?");
export const PLAN = "## Phase 1: The answer\n- [ ] Guess\n";

/** For a scripted agent: writes the spec, then the plan, and then the answer. It keeps the spec that it planned from. */
export function writesSpecThenPlan(folder: string): Record<string, string> {
  return {
    "*": `mkdir -p ${folder}
if [ ! -e ${folder}/spec.md ]; then printf '%s' '${SPEC}' > ${folder}/spec.md
elif [ ! -e ${folder}/tasks.md ]; then cp ${folder}/spec.md $HERE/spec; printf '%s' '${PLAN}' > ${folder}/tasks.md
else echo 42 > answer.txt; fi`,
  };
}
