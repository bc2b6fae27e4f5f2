import { BUNDLED_CHECKS, type BundledTool } from "../checks/validators/bundled-checks.ts";
import type { LoopFile } from "./schema.ts";

const validator = (tool: BundledTool, ...optional: string[]) => ({
  tool,
  checks: BUNDLED_CHECKS[tool].map((name) => ({ name, required: !optional.includes(name) })),
});

const followedBy = (loop: string) => ({ on_success: { trigger_loop: loop } });

export const BUNDLED_LOOPS = new Map<string, LoopFile>(
  Object.entries({
    fix: {},
    "test-first": { tests: { first: true } },
    spec: {
      goal_state: "A spec says what is to be built, how, and in which files",
      skills: ["create-ticket"],
      checks: [],
      validators: [validator("check_spec_complete")],
      require_branch: "base",
      human_gate: true,
      on_complete: followedBy("plan"),
    },
    plan: {
      goal_state: "A plan splits the spec into small items that can each be checked",
      skills: ["plan"],
      checks: [],
      validators: [validator("check_plan_complete")],
      human_gate: true,
      on_complete: followedBy("dev"),
    },
    dev: {
      goal_state: "Each item of the plan is built, and the checks pass",
      skills: ["implement-next-phase", "commit"],
      repeat_until: "all_phases_complete",
      validators: [validator("run_tests")],
      on_complete: followedBy("validate"),
    },
    validate: {
      goal_state: "The change does what the spec asks, stays in its scope, and keeps the existing tests",
      skills: ["validate"],
      validators: [validator("run_tests"), validator("spec_adherence")],
      on_complete: followedBy("release"),
    },
    release: {
      goal_state: "The change is ready for a person to review",
      skills: ["create-pr"],
      validators: [validator("check_pr_ready", "memory_updated"), validator("run_tests")],
    },
  } satisfies Record<string, LoopFile>),
);

/** The settings that a bundled loop inherits from the project's `fix` loop, so that users write them only once. */
export function inheritedFrom(fix: LoopFile, loop: LoopFile): LoopFile {
  // `test-first` is `fix` with one key switched on.
  if (loop.tests?.first) return { ...fix, name: undefined, tests: { ...fix.tests, ...loop.tests } };
  const { agent, format, before_checks, protect, tests, sandbox, limits } = fix;
  const setup = hasEmptyChecks(loop) ? undefined : fix.setup;
  return { agent, setup, format, before_checks, protect, tests: tests && { ...tests, first: false }, sandbox, limits };
}

/** `checks: []` marks a loop that does not work on the code. */
export function hasEmptyChecks({ checks }: LoopFile): boolean {
  return Array.isArray(checks) && checks.length === 0;
}
