import { join } from "shlex";
import { count, listOf } from "../../text/format.ts";
import type { Ci } from "./ci/read-ci.ts";
import { networkSteps } from "./network-text.ts";
import { PLACEHOLDER } from "./our-action.ts";
import type { NetworkProposal } from "./propose-network.ts";
import type { SetUp } from "./propose-set-up.ts";
import { leftOutLines } from "./source-lines.ts";

interface Outcome {
  local: boolean;
  split: boolean;
  app?: string;
  agent: string;
  secret: string;
  home: string;
  loopPath: string;
  written: string[];
  /** Those of the written files that git ignores. */
  ignored: string[];
  dockerSteps: string[];
  setUp: SetUp;
  ci: Ci;
  /** Undefined if the loop file was kept. */
  network?: NetworkProposal;
  noSandbox?: string;
}

type Steps = (string | false | undefined)[];

/** What the user must still do after `init`. */
export function remainingSteps(outcome: Outcome): string[] {
  const { local, loopPath, written, ignored, network, noSandbox } = outcome;
  return [
    ignored.length > 0 &&
      `git ignores what init wrote, so no task would see it. Add it: git add --force ${join(ignored)}`,
    ...(written.includes(loopPath) ? forChecks(outcome) : []),
    ...(local ? [] : forWorkflow(outcome)),
    ...(network ? networkSteps(network, loopPath, noSandbox) : []),
    ...(local ? onThisMachine(outcome) : onGitHub(outcome)),
  ].filter((step) => typeof step === "string");
}

function forChecks({ setUp: { checks, test, hasGates }, ci, loopPath, dockerSteps }: Outcome): Steps {
  const hasTest = hasGates || !!test || ci.checks.some(({ mayTest }) => mayTest);
  const missing = leftOutLines(ci.leftOut.filter(({ mayMatter }) => mayMatter)).length;
  return [
    !hasTest &&
      `No ${checks.length > 0 ? "test" : "check"} was detected. Name your test command under "checks" in ${loopPath}.`,
    missing > 0 &&
      `The loop lacks ${count(missing, "part")} of CI that may matter, as listed above. Add what a task must pass to ${loopPath}.`,
    ...dockerSteps,
  ];
}

function forWorkflow({ home, written, loopPath, ci, split }: Outcome): Steps {
  const wroteWorkflow = written.some((path) => path !== loopPath);
  const ofOthers = ci.tools.flatMap(({ step }) =>
    "uses" in step && !step.uses.startsWith("actions/") ? [step.uses] : [],
  );
  const actions = [...new Set(ofOthers)];
  return [
    home === PLACEHOLDER &&
      written.length > 0 &&
      `In ${written.join(" and ")}, replace OWNER with the account that hosts untilgreen.`,
    wroteWorkflow &&
      ci.checks.length === 0 &&
      "If the checks need a tool or a service that a hosted runner lacks, add its step before untilgreen's.",
    wroteWorkflow &&
      !split &&
      actions.length > 0 &&
      `Make sure that you trust ${listOf(actions)} in a job whose token can write. With --split, its token cannot.`,
  ];
}

function onGitHub({ written, loopPath, ci, agent, secret, app }: Outcome): Steps {
  return [
    written.includes(loopPath) &&
      ci.checks.length > 0 &&
      `init has not run what it took from CI. Read ${loopPath}, and try the checks: untilgreen check`,
    written.length > 0 && `Commit ${written.length > 1 ? "both files" : written[0]}, and push to the default branch.`,
    `Add the key for ${agent} as a repository secret: gh secret set ${secret}`,
    "Create the label: gh label create loop",
    'Under Settings, Actions, General, switch on "Allow GitHub Actions to create and approve pull requests".',
    app && `Install the app on this repository: https://github.com/apps/${app}`,
    'Put the label "loop" on an issue.',
  ];
}

function onThisMachine({ written, ci }: Outcome): Steps {
  return [
    written.length > 0 &&
      ci.tools.length + ci.services.length > 0 &&
      "CI installs the tools and starts the services above. Make sure that this machine has them too.",
    "See what the checks say today: untilgreen check",
    'Start a task: untilgreen run "what to change"',
    written.length > 0 && `To share the loop, commit ${written[0]}. It works uncommitted too.`,
  ];
}
