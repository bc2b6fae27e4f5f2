import * as z from "zod";
import { PROVIDERS, SANDBOX_MODES } from "../model/loop.ts";
import { CHECK_NAME, isReserved, RESERVED_NAMES } from "./check-names.ts";
import { network } from "./schema-network.ts";
import { playbookKeys } from "./schema-playbook.ts";
import { pullRequest } from "./schema-pull-request.ts";
import {
  atMost,
  cap,
  choice,
  command,
  duration,
  flag,
  globs,
  oneOrMore,
  optionalKeys,
  TEXT_OR_NUMBER,
  text,
  timeLimit,
  usd,
  wholeFrom,
} from "./schema-values.ts";

// Keys are written in snake_case here; read-yaml.ts matches the other spellings to them.

const provider = text(`an agent's name (${PROVIDERS.join(", ")})`);
const optionValue = z.string("expected text, true, false or a list").meta(TEXT_OR_NUMBER);

const agentKeys = {
  provider: provider.describe(`The agent CLI: ${PROVIDERS.join(", ")}. Default: the first one installed.`),
  command: command("aider --yes --message").describe("Any other program to use as the agent. It runs without a shell."),
  prompt_via: choice(["argument", "stdin", "file"]).describe(
    "How a command gets the prompt: as its last argument, on stdin, or as a file's path. Default: argument.",
  ),
  model: text("a model's name, such as sonnet").describe("The model that the agent CLI uses."),
  version: text("a version such as 2.1.358")
    .regex(/^\w[\w.+-]*$/, "expected a version such as 2.1.358")
    .meta(TEXT_OR_NUMBER)
    .describe("The version of the agent CLI that the action installs."),
  options: z
    .record(
      z.string().regex(/^-{0,2}\w[\w-]*$/, "expected a flag's name, such as max_turns"),
      z.union([optionValue, flag, z.array(optionValue)], "expected text, true, false or a list"),
      "expected flags by name, such as { max_turns: 30 }",
    )
    .describe(
      "Flags for the agent CLI. `max_turns: 30` becomes `--max-turns 30`. The value true gives a flag with no value, and a list repeats the flag.",
    ),
  price: z
    .strictObject(
      {
        input: usd.describe("Dollars for a million input tokens."),
        output: usd.describe("Dollars for a million output tokens."),
      },
      "expected dollars for a million tokens, such as { input: 3, output: 15 }",
    )
    .describe(
      "What this agent's tokens cost. Set it if the built-in price list lacks the model, or has another price than yours.",
    ),
};

const EXPECTED_AGENT = "an agent's name such as claude, or { command: ./my-agent }";
const oneAgent = z.union([provider, optionalKeys(EXPECTED_AGENT, agentKeys)], `expected ${EXPECTED_AGENT}`);

const EXPECTED_ESCALATION = "an agent with the number of failed attempts before it, such as { model: opus, after: 2 }";

const escalation = z.strictObject(
  {
    after: wholeFrom(1).describe(
      "This agent takes over when this many attempts have failed in total, or sooner if the round stalls.",
    ),
    ...optionalKeys(EXPECTED_ESCALATION, agentKeys).shape,
  },
  `expected ${EXPECTED_ESCALATION}`,
);

const agent = optionalKeys(EXPECTED_AGENT, {
  ...agentKeys,
  on_error: choice(["continue", "stop"]).describe(
    "What happens if the agent exits with an error or times out. continue: the checks judge what it left. stop: the round ends as `agent_error` or `timeout`. Default: continue.",
  ),
  fallback: oneOrMore(oneAgent, EXPECTED_AGENT).describe(
    "Agents to try in order after an outage, a spent quota, a refused key or a missing program.",
  ),
  escalate: oneOrMore(escalation, EXPECTED_ESCALATION)
    .check(atMost(10, "agents"))
    .describe(
      "Agents that take over when attempts keep failing. Each starts once `after` attempts have failed in total, or sooner if the round stalls. Keys that an entry leaves out come from `agent`.",
    ),
});

const checkNames = oneOrMore(text("a check's name"), "names of checks, such as [types]");

const conditions = {
  if_passed: checkNames.optional().describe("Runs only if all these checks passed."),
  if_failed: checkNames.optional().describe("Runs only if all these checks failed or could not run."),
};

const EXPECTED_CHECK = 'a command such as "npm test", or { run: npm test, timeout: 10m }';

const checkOptions = optionalKeys(EXPECTED_CHECK, {
  run: command("npm test").describe("The command. It runs in a shell at the project's root, and passes on exit 0."),
  cases: z
    .array(
      z.strictObject({ ...conditions, run: command("npm test").describe("This case's command.") }),
      "expected a list such as [{ if_failed: [test], run: ./diagnose }]",
    )
    .describe(
      "Alternative commands. The first one whose conditions hold is run. If none holds, `run` is used, and without `run` the check is skipped.",
    ),
  needs: checkNames.describe(
    "Checks that must pass first. If one of them fails, this check is blocked. If one is skipped, this check is skipped too.",
  ),
  ...conditions,
  after: checkNames.describe("Checks that run first, whatever their verdict."),
  required: flag.describe("Whether the check must pass for the work to be green. Default: true."),
  final: flag.describe("Runs only once all other checks are green. Default: false."),
  timeout: timeLimit.describe("How long the check may run before it fails. Default: 30m."),
  retries: wholeFrom(0)
    .max(10, "expected at most 10")
    .describe("How often a failed check is run again. If a retry passes, the check is reported as flaky. Default: 0."),
  retry_run: command("pytest --last-failed").describe("The command for a retry. Default: the same one."),
  paths: globs.describe(
    "The only files that this check depends on. While none of them changes, its last verdict is reused.",
  ),
  held_out: globs.describe(
    "Files to hide from the agent, such as this check's tests. The check then runs last, as with `final`, and the agent learns only whether it passed.",
  ),
  junit: globs.describe("The JUnit reports that the check writes. Old ones are removed first."),
});

const check = z.union([command("npm test"), checkOptions], `expected ${EXPECTED_CHECK}`);

const checkName = z
  .string()
  .regex(CHECK_NAME, 'expected a name of up to 64 letters, digits, ".", "-" or "_", such as unit-tests')
  .refine((name) => !isReserved(name), `expected a name other than ${RESERVED_NAMES.join(", ")} or item-<number>`);

const EXPECTED_REVIEW = "an agent's name, or { agent: codex, prompt: Judge the design. }";

const review = optionalKeys(EXPECTED_REVIEW, {
  agent: oneAgent.describe("The reviewer, written like `agent`. Default: the loop's own agent."),
  prompt: text("what to look at").describe("What the reviewer should look at in particular."),
});

const limits = optionalKeys("limits by name, such as { attempts: 3 }", {
  attempts: wholeFrom(1).describe(
    "The most attempts in a round. With a plan, each item gets this many. Default: 3, or one more than the last `after` in `agent.escalate`.",
  ),
  attempt_time: timeLimit.describe("How long the agent may run in one attempt. Default: 20m."),
  round_time: timeLimit.describe("How long a round may take. Default: 5h."),
  stall: wholeFrom(0)
    .refine((attempts) => attempts !== 1, "expected 0, or 2 or more, since one failure cannot repeat itself")
    .describe(
      "The round ends as stalled after this many attempts in a row with the same failure. 0 switches stall detection off. Default: 3.",
    ),
  attempt_usd: cap.describe(
    "The most dollars that one attempt may spend. The gateway stops the agent there, and the checks judge what it left.",
  ),
  task_usd: cap.describe("The most dollars that a task may spend, over all its rounds. Default: 20."),
  day_usd: cap.describe(
    "The most dollars that all tasks together may spend in 24 hours. Default: the value in the loop `fix`, or else no limit.",
  ),
  task_tokens: wholeFrom(1).describe("The most tokens that a task may use, over all its rounds."),
  rounds: wholeFrom(1).describe(
    "The most rounds that a task may have. Rounds without an agent do not count. Default: 10.",
  ),
  ci_rounds: wholeFrom(0).describe("How many times in a task a failure of your CI may start a new round. Default: 2."),
  parallel: wholeFrom(1).describe("How many checks run at a time. Default: 1."),
  interval: duration.describe("The pause between attempts. Default: 0s."),
  backoff: z
    .number("expected a factor such as 2")
    .min(1, "expected a factor from 1, such as 2")
    .describe("Multiplies the pause after each attempt. Default: 1."),
  max_interval: timeLimit.describe("The longest pause. Default: 1h."),
});

export const loopFileSchema = optionalKeys('keys with values, such as "checks: npm test"', {
  name: text("the loop's name, such as fix").describe(
    "The loop's name. If you set it, it must be the file's name without .yml or .yaml.",
  ),
  goal_state: text('a sentence such as "The tests pass"').describe(
    "A sentence that tells the agent what must be true when the work is done.",
  ),
  agent: z
    .union([provider, agent], `expected ${EXPECTED_AGENT}`)
    .describe("The coding agent: a provider's name, or its settings."),
  setup: command("npm ci").describe("A command that prepares the project before the first checks."),
  format: command("npx prettier --write .").describe(
    "A command that formats the code before each commit, so that no attempt fails on formatting alone.",
  ),
  before_checks: command("make db-reset").describe(
    "A command that runs each time before the checks do, for instance to reset a database.",
  ),
  checks: z
    .union(
      [command("npm test"), z.array(check), z.record(checkName, check)],
      "expected commands by name, such as { test: npm test }",
    )
    .describe(
      "The commands that decide whether the work is green. Default: the gates of ward.toml, or else the detected test command. `checks: []` means none, and so does leaving the key out beside validators other than `run_tests`.",
    ),
  review: z
    .union([provider, review], `expected ${EXPECTED_REVIEW}`)
    .describe("A second, read-only agent that must approve work that passed."),
  protect: globs.describe(
    "Paths that an agent may not change. Workflows and the agent CLIs' settings are always protected.",
  ),
  tests: optionalKeys("settings by name, such as { changes: allow }", {
    paths: globs.describe("More files to treat as tests, in addition to those with the usual names and folders."),
    changes: choice(["approve", "allow", "forbid"]).describe(
      "What happens if the checks pass only because tests were changed, or the new code has a shortcut. approve: a person must approve. allow: it is reported, and passes. forbid: the agent may not change existing test files, and a person must approve the rest. Default: approve.",
    ),
    require_proof: flag.describe(
      "Adds a required check that some test fails without the change and passes with it. Default: false.",
    ),
    known_failures: choice(["ask", "tolerate"]).describe(
      "What happens if tests still fail in the same way as before the task. ask: a person must approve. tolerate: the change passes, provided that a test proves it. Default: ask.",
    ),
    first: flag.describe(
      "One agent turns the task into failing tests, and then another makes them pass. Default: false.",
    ),
  }).describe("How tests are guarded."),
  sandbox: choice(SANDBOX_MODES).describe(
    "Whether agents, setup and checks run in a bubblewrap sandbox: auto, required or off. auto uses the sandbox where it is available, and requires it in a job whose token can write. Default: auto.",
  ),
  gateway: choice(["auto", "off"]).describe(
    "auto or off. With auto, a sandboxed agent CLI calls its model through a gateway that holds the key and meters the spend. Default: auto.",
  ),
  network: network.describe(
    "Closes the network for agents, setup and checks, except for the model and what is listed here. It needs the sandbox. Default: the network is open.",
  ),
  limits: limits.describe("Limits on attempts, time and cost."),
  pull_request: pullRequest.describe("Labels and reviewers for the pull request, and a sign-off for its commits."),
  ...playbookKeys,
});

export type LoopFile = z.output<typeof loopFileSchema>;
export type CheckOptions = z.output<typeof checkOptions>;
export type AgentEntry = z.output<typeof oneAgent>;
