import { join } from "shlex";
import { count, listOf } from "../../text/format.ts";
import type { Ci } from "./ci/read-ci.ts";
import { networkSteps } from "./network-text.ts";
import type { NetworkProposal } from "./propose-network.ts";
import type { SetUp } from "./propose-set-up.ts";
import { leftOutLines } from "./source-lines.ts";
import type { StateOfFiles } from "./state-of-files.ts";

interface Outcome extends StateOfFiles {
  local: boolean;
  split: boolean;
  app?: string;
  agent: string;
  /** Undefined if the agent is a command of the user's own. */
  secret?: string;
  loopPath: string;
  written: string[];
  dockerWarning?: string;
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

function forChecks({ setUp: { checks, test, hasGates }, ci, loopPath, dockerWarning }: Outcome): Steps {
  const hasTest = hasGates || !!test || ci.checks.some(({ mayTest }) => mayTest);
  const missing = leftOutLines(ci.leftOut.filter(({ mayMatter }) => mayMatter)).length;
  return [
    !hasTest &&
      `No ${checks.length > 0 ? "test" : "check"} was detected. Name your test command under "checks" in ${loopPath}.`,
    missing > 0 &&
      `The loop lacks ${count(missing, "part")} of CI that may matter, as listed above. Add what a task must pass to ${loopPath}.`,
    dockerWarning,
  ];
}

function forWorkflow({ withPlaceholder, written, loopPath, ci, split }: Outcome): Steps {
  const wroteWorkflow = written.some((path) => path !== loopPath);
  const ofOthers = ci.tools.flatMap(({ step }) =>
    "uses" in step && !step.uses.startsWith("actions/") ? [step.uses] : [],
  );
  const actions = [...new Set(ofOthers)];
  return [
    withPlaceholder.length > 0 &&
      `In ${withPlaceholder.join(" and ")}, replace OWNER with the account that hosts untilgreen.`,
    wroteWorkflow &&
      ci.checks.length === 0 &&
      "If the checks need a tool or a service that a hosted runner lacks, add its step before untilgreen's.",
    wroteWorkflow &&
      !split &&
      actions.length > 0 &&
      `Make sure that you trust ${listOf(actions)} in a job whose token can write. With --split, its token cannot.`,
  ];
}

function onGitHub({ written, untracked, loopPath, ci, network, agent, secret, app }: Outcome): Steps {
  const tookChecksFromCi = written.includes(loopPath) && ci.checks.length > 0;
  return [
    tookChecksFromCi && `init has not run what it took from CI. Read ${loopPath}, and try the checks: untilgreen check`,
    tookChecksFromCi &&
      !network?.obstacle &&
      'Unlike in CI, a build or a test can download only from the hosts above. Add any other to "network".',
    untracked.length > 0 &&
      `Commit ${untracked.length > 1 ? "both files" : untracked[0]}, and push to the default branch.`,
    secret
      ? `Add the key for ${agent} as a repository secret: gh secret set ${secret}`
      : 'If your agent command needs a key, add it as a repository secret, and pass it under "env" in the workflow.',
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
      `CI provides the ${ci.services.length > 0 ? "tools and services" : "tools"} above. Make sure that this machine has them too.`,
    "See what the checks say today: untilgreen check",
    'Start a task: untilgreen run "what to change"',
    written.length > 0 && `To share the loop, commit ${written[0]}. It works uncommitted too.`,
  ];
}
