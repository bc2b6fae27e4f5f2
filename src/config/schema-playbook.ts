import * as z from "zod";
import { MAX_DURATION_MS, SECOND } from "./duration.ts";
import { choice, flag, oneOrMore, optionalKeys, slug, text } from "./schema-values.ts";
import { quoted } from "./suggest.ts";

const validatorCheck = z.strictObject(
  {
    name: slug("tests_pass").describe("The check's name in the validator's answer."),
    required: flag.optional().describe("Whether it must pass for the work to be green. Default: true."),
  },
  "expected a check such as { name: tests_pass }",
);

const EXPECTED_CHECKS = "expected the checks that it reports, such as [{ name: tests_pass }]";

const validator = z.strictObject(
  {
    tool: slug("run_tests").describe(
      "The name of a bundled validator, or of your script `validators/<tool>.py` or `validators/<tool>`.",
    ),
    timeout_seconds: z
      .int("expected whole seconds, such as 630")
      .min(60, "expected at least 60 seconds")
      .max(MAX_DURATION_MS / SECOND, "expected at most 24 days")
      .optional()
      .describe("How long a script may run before its checks fail. At least 60. Default: 630."),
    checks: z
      .array(validatorCheck, EXPECTED_CHECKS)
      .min(1, EXPECTED_CHECKS)
      .describe("The checks that it must report. Each is shown as `<tool>.<name>`."),
  },
  "expected a validator such as { tool: run_tests, checks: [{ name: tests_pass }] }",
);

const nextLoop = optionalKeys("{ trigger_loop: release }", {
  trigger_loop: slug("release")
    .meta({ type: ["string", "null"] })
    .describe("The loop to start, or null."),
});

/** The keys for skills, validators, plans and chains of loops. */
export const playbookKeys = {
  skills: oneOrMore(slug("implement"), "names of skills, such as [implement]").describe(
    "Instructions that run in order, each in a fresh agent process. Default: [implement].",
  ),
  validators: z
    .array(validator, "expected a list such as [{ tool: run_tests, checks: [{ name: tests_pass }] }]")
    .describe("Programs that run after the loop's own checks, and each report one or more named checks."),
  trigger: optionalKeys("{ type: manual }", {
    type: choice(["manual", "on_complete"]).describe(
      "on_complete marks a loop that is meant to be started by another. Default: manual.",
    ),
  }).describe("How the loop is meant to start. It is a note for readers, and restricts nothing."),
  plan: text('a file such as tasks.md, or "issue"')
    .refine((path) => !/^\/|(^|\/)\.\.(\/|$)/.test(path), "expected a path inside the project, such as tasks.md")
    .describe(
      "The plan to work through: a Markdown checklist, a prd.json, Task Master's tasks.json, or `issue` for the issue's own checklist. `tasks.json#login` names one of Task Master's tags.",
    ),
  repeat_until: z
    .enum(["all_phases_complete"], {
      error: ({ input }) => `unknown condition ${quoted(String(input))}; expected all_phases_complete`,
    })
    .describe(
      "With all_phases_complete, the loop works through a plan until every item is closed. If `plan` is not set, it takes the first that exists of the plan written for this task, .dmx/tasks.md and the issue's checklist.",
    ),
  human_gate: flag.describe(
    "Whether the task waits for a person's approval after each skill that ran an agent. Default: false, but true for a loop file under .dmx/.",
  ),
  on_optional_failure: choice(["warn", "ignore"]).describe(
    "warn or ignore. With warn, a pass with a failed optional check is a pass with a warning. Default: warn.",
  ),
  failure_handling: choice(["pause", "fail"]).describe(
    "What a failed round means. pause: the task can be resumed. fail: the task has ended for good. Default: pause.",
  ),
  on_complete: optionalKeys("{ on_success: { trigger_loop: release } }", {
    on_success: nextLoop.describe("The loop that follows a pass."),
    on_warning: nextLoop.describe("The loop that follows a pass with a warning. Default: the same as `on_success`."),
    on_failure: nextLoop.describe("The loop that follows a failure."),
  }).describe("The loop that follows this one."),
  require_branch: choice(["base"]).describe("With base, the loop may start only from the base branch."),
};
