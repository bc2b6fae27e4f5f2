import { join } from "node:path";
import { uniqueNamer } from "../../config/check-names.ts";
import { type Proposal, type ProposedCheck, proposeChecks } from "../../config/propose-checks.ts";
import { readWard } from "../../config/ward.ts";
import { filesOnDisk } from "../files-on-disk.ts";
import { mergeTools, type SourcedStep } from "./ci/merge-tools.ts";
import { MAKE_VENV } from "./ci/python-environment.ts";
import type { Ci } from "./ci/read-ci.ts";
import { toolSteps } from "./tool-steps.ts";

/** What `init` writes: what CI does, completed from the project's own files where CI does not say. */
export interface SetUp extends Proposal {
  tools: SourcedStep[];
  /** The main test command. */
  test?: ProposedCheck;
  /** Whether ward.toml has gates. Checks in the loop file would replace them, so none is proposed. */
  hasGates: boolean;
  /** Whatever else the user should know, such as gates that a loop does not judge. */
  notices: string[];
}

/** The source of a tool step that was detected. */
export const PROJECT_FILES = "the project's files";

export async function proposeSetUp(root: string, directory: string, ci: Ci): Promise<SetUp> {
  const files = filesOnDisk(join(root, directory));
  const { gates, notices } = await readWard(files);
  const detectedTools = (await toolSteps(files, directory)).map((step) => ({ step, from: PROJECT_FILES }));
  if (gates?.length) {
    // The gates' commands would not look into the virtual environment.
    const setup = ci.setup.some(({ run }) => run === MAKE_VENV) ? [] : ci.setup;
    return { setup, checks: [], tools: ci.checks.length > 0 ? ci.tools : detectedTools, hasGates: true, notices };
  }
  const detected = await proposeChecks(files);
  const { setup, checks, addsDetected } =
    ci.checks.length > 0 ? combine(ci, detected) : { ...detected, addsDetected: true };
  const tools = addsDetected ? mergeTools([...ci.tools, ...detectedTools]).tools : ci.tools;
  const added = ci.checks.length > 0 ? checks.slice(ci.checks.length) : [];
  return {
    setup,
    checks,
    tools,
    test: checks.find(({ name }) => name === "test"),
    hasGates: false,
    notices: [
      ...added.map(({ name }) => `init found no test in CI that a loop can run, so it added the check ${name}.`),
      ...notices,
    ],
  };
}

/** CI's checks, with the detected test command if CI has none that a loop can run, and likewise with the install. */
export function combine(ci: Ci, detected: Proposal): Proposal & { addsDetected: boolean } {
  const detectedTest = detected.checks.find(({ name }) => name === "test");
  const checks: ProposedCheck[] = ci.checks.map(({ name, run, summary, from, needs }) =>
    detectedTest && isWithReporter(detectedTest.run, run)
      ? { ...detectedTest, name, from, needs }
      : { name, run, summary, from, needs },
  );
  const addsTest = !!detectedTest && !ci.checks.some(({ mayTest }) => mayTest);
  if (addsTest) {
    const unique = uniqueNamer();
    for (const { name } of checks) unique(name);
    checks.push({ ...detectedTest, name: unique("test") });
  }
  const lostInstall =
    ci.setup.length === 0 &&
    ci.leftOut.some(({ step = "" }) => /dependenc|\bdeps\b|^install$|(npm|pnpm|yarn)[ -](ci|install)/i.test(step));
  const addsDetected = addsTest || lostInstall;
  const isNew = ({ run }: { run: string }) => !ci.setup.some((it) => programOf(it.run) === programOf(run));
  return { setup: [...ci.setup, ...(addsDetected ? detected.setup.filter(isNew) : [])], checks, addsDetected };
}

const programOf = (command: string) => command.split(" ")[0];

/** Whether the detected command is CI's test script, with a reporter that names every test. */
function isWithReporter(detected: string, ofCi: string): boolean {
  const [, manager] = /^(npm|pnpm|yarn|bun) (?:run )?test$/.exec(ofCi) ?? [];
  return !!manager && ofCi !== "bun test" && new RegExp(`^${manager} (run )?test --`).test(detected);
}
