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
  command: command("aider --yes --message").describe("Any program as the agent. It runs with no shell."),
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
    .describe("Passed on as flags: max_turns: 30 is --max-turns 30, true is a bare flag, and a list repeats it."),
  price: z
    .strictObject(
      {
        input: usd.describe("Dollars for a million input tokens."),
        output: usd.describe("Dollars for a million output tokens."),
      },
      "expected dollars for a million tokens, such as { input: 3, output: 15 }",
    )
    .describe("Replaces the price list's prices for this agent, or gives a cost to a model that is not listed."),
};

const EXPECTED_AGENT = "an agent's name such as claude, or { command: ./my-agent }";
const oneAgent = z.union([provider, optionalKeys(EXPECTED_AGENT, agentKeys)], `expected ${EXPECTED_AGENT}`);

const EXPECTED_ESCALATION = "an agent with the number of failed attempts before it, such as { model: opus, after: 2 }";

const escalation = z.strictObject(
  {
    after: wholeFrom(1).describe("It takes over once this many attempts have failed in all, or on a stall."),
    ...optionalKeys(EXPECTED_ESCALATION, agentKeys).shape,
  },
  `expected ${EXPECTED_ESCALATION}`,
);

const agent = optionalKeys(EXPECTED_AGENT, {
  ...agentKeys,
  on_error: choice(["continue", "stop"]).describe(
    "With stop, a non-zero exit is agent_error and a timeout is timeout. Default: continue; the checks decide.",
  ),
  fallback: oneOrMore(oneAgent, EXPECTED_AGENT).describe(
    "Agents to try in order after an outage, a spent quota, a refused key or a missing program.",
  ),
  escalate: oneOrMore(escalation, EXPECTED_ESCALATION)
    .check(atMost(10, "agents"))
    .describe(
      "Agents that take over in turn, each once its `after` attempts have failed in all, or on a stall. Each inherits from `agent` what it leaves out.",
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
    .describe("The first case whose conditions hold runs; with none, `run` does, or the check is skipped."),
  needs: checkNames.describe(
    "Checks that must pass first. If one fails this is blocked; if one is skipped, so is this.",
  ),
  ...conditions,
  after: checkNames.describe("Checks that run first, whatever their verdict."),
  required: flag.describe("Whether the check must pass for the work to be green. Default: true."),
  final: flag.describe("Runs only once all other checks are green. Default: false."),
  timeout: timeLimit.describe("How long the check may run before it fails. Default: 30m."),
  retries: wholeFrom(0)
    .max(10, "expected at most 10")
    .describe("Further runs after a failure. A pass is then reported as flaky. Default: 0."),
  retry_run: command("pytest --last-failed").describe("The command for a retry. Default: the same one."),
  paths: globs.describe("The only files that the verdict depends on. While they stay the same, it is replayed."),
  held_out: globs.describe(
    "Paths that are absent while the agent runs. The check is final, and the agent learns only its verdict.",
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
    "The most attempts in a round, or with a plan for each item. Default: 3, or one more than the last `after` in `agent.escalate`.",
  ),
  attempt_time: timeLimit.describe("How long the agent may run in one attempt. Default: 20m."),
  round_time: timeLimit.describe("How long a round may take. Default: 5h."),
  stall: wholeFrom(0)
    .refine((attempts) => attempts !== 1, "expected 0, or 2 or more, since one failure cannot repeat itself")
    .describe("Attempts in a row with the same failure that end a round. 0 switches stall detection off. Default: 3."),
  attempt_usd: cap.describe(
    "Dollars for one attempt. The gateway stops the agent there, and the checks judge what it left.",
  ),
  task_usd: cap.describe("Dollars over all of a task's rounds. Default: 20."),
  day_usd: cap.describe(
    "Dollars for all tasks in the last 24 hours. Default: that of the loop `fix`, or else no limit.",
  ),
  task_tokens: wholeFrom(1).describe("Tokens over all of a task's rounds."),
  rounds: wholeFrom(1).describe("The most rounds with an agent in a task. Default: 10."),
  ci_rounds: wholeFrom(0).describe("The most rounds that failed CI may start in a task. Default: 2."),
  parallel: wholeFrom(1).describe("How many checks run at a time. Default: 1."),
  interval: duration.describe("The pause between attempts. Default: 0s."),
  backoff: z
    .number("expected a factor such as 2")
    .min(1, "expected a factor from 1, such as 2")
    .describe("Multiplies the pause after each attempt. Default: 1."),
  max_interval: timeLimit.describe("The longest pause. Default: 1h."),
});

export const loopFileSchema = optionalKeys('keys with values, such as "checks: npm test"', {
  name: text("the loop's name, such as fix").describe("Must equal the file's name, less its ending."),
  goal_state: text('a sentence such as "The tests pass"').describe("What holds once the work is done."),
  agent: z
    .union([provider, agent], `expected ${EXPECTED_AGENT}`)
    .describe("The coding agent: a provider's name, or its settings."),
  setup: command("npm ci").describe("A command that prepares the project before the first checks."),
  format: command("npx prettier --write .").describe("Runs before each commit, so that formatting costs no attempt."),
  before_checks: command("make db-reset").describe("Runs before every run of the checks."),
  checks: z
    .union(
      [command("npm test"), z.array(check), z.record(checkName, check)],
      "expected commands by name, such as { test: npm test }",
    )
    .describe(
      "What decides whether the work is green. Default: the gates of ward.toml, else the test command; none with `validators` or `checks: []`.",
    ),
  review: z
    .union([provider, review], `expected ${EXPECTED_REVIEW}`)
    .describe("A second, read-only agent that must approve work that passed."),
  protect: globs.describe("Paths that cannot change, beside workflows and the agent CLIs' settings."),
  tests: optionalKeys("settings by name, such as { changes: allow }", {
    paths: globs.describe("Test files, beside the usual ones."),
    changes: choice(["approve", "allow", "forbid"]).describe(
      "For a green that needs changed tests or has shortcuts. approve: a person decides. allow: shown, not held. forbid: existing test files are protected, and a person decides the rest. Default: approve.",
    ),
    require_proof: flag.describe(
      "Makes it a required check that the change is proven by a test that fails without it. Default: false.",
    ),
    known_failures: choice(["ask", "tolerate"]).describe(
      "For tests that fail as they did before the task. ask: a person decides. tolerate: a proven change passes beside them. Default: ask.",
    ),
    first: flag.describe(
      "One agent turns the task into failing tests, and then another makes them pass. Default: false.",
    ),
  }).describe("How tests are guarded."),
  sandbox: choice(SANDBOX_MODES).describe(
    "Whether agents, setup and checks run under bubblewrap. auto uses it if it is there, and requires it in a job with a write token. Default: auto.",
  ),
  gateway: choice(["auto", "off"]).describe(
    "With auto, a sandboxed agent CLI calls its model through a gateway that holds the key and meters the spend. Default: auto.",
  ),
  network: network.describe(
    "Closes the network for agents, setup and checks, except for the model and what is listed here. It needs the sandbox. Default: the network is open.",
  ),
  limits: limits.describe("What ends a round that does not pass."),
  pull_request: pullRequest.describe("What the pull request and its commits get."),
  ...playbookKeys,
});

export type LoopFile = z.output<typeof loopFileSchema>;
export type CheckOptions = z.output<typeof checkOptions>;
export type AgentEntry = z.output<typeof oneAgent>;
