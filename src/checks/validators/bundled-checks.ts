/** The bundled validators, and the checks that each reports. */
export const BUNDLED_CHECKS = {
  check_spec_complete: ["spec_exists", "qa_answered", "technical_approach_filled", "scope_defined"],
  check_plan_complete: ["tasks_file_exists", "phases_defined", "tasks_have_descriptions"],
  run_tests: ["tests_pass"],
  spec_adherence: ["scope_matches_spec", "no_regressions"],
  check_pr_ready: ["pr_exists", "memory_updated"],
} as const;

export type BundledTool = keyof typeof BUNDLED_CHECKS;

export const isBundledTool = (tool: string): tool is BundledTool => Object.hasOwn(BUNDLED_CHECKS, tool);
