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

interface UnjudgedCheck {
  /** Why we cannot judge it. */
  cause: string;
  /** Whether a loop may require it. dmx's own loop does so for a check that is not about the code. */
  mayBeRequired?: true;
}

/** Checks that dmx's loops declare, and that no bundled validator can judge. They are skipped, and never pass. */
const UNJUDGED_CHECKS = new Map<string, UnjudgedCheck>([
  ["run_tests.coverage_threshold", { cause: "run_tests measures no coverage" }],
  ["spec_adherence.edge_cases_addressed", { cause: "spec_adherence cannot tell which edge cases the code handles" }],
  ["check_pr_ready.ticket_transitioned", { cause: "check_pr_ready cannot see a ticket system", mayBeRequired: true }],
]);

export const unjudgedCheck = (tool: string, name: string) => UNJUDGED_CHECKS.get(`${tool}.${name}`);
