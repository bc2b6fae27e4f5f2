import type { ProjectFiles } from "../model/loop.ts";
import {
  type DetectedProject,
  detectPackages,
  detectProject,
  languageTestCommand,
  makefileOf,
  type Packages,
  projectOf,
} from "./detect-project.ts";
import { pythonSetup } from "./propose-python.ts";

export interface ProposedCommand {
  run: string;
  /** Where the command comes from, for a person to read, such as "package.json". */
  from: string;
}

export interface ProposedCheck extends ProposedCommand {
  name: string;
  junit?: string;
}

/** What `init` writes into the loop file. The commands of `setup` run in order. */
export interface Proposal {
  setup: ProposedCommand[];
  checks: ProposedCheck[];
}

interface ProposedTest extends DetectedProject {
  junit?: string;
}

/** Puts the virtual environment on the PATH, because tests may start the project's own programs. */
const IN_VENV = 'PATH="$PWD/.venv/bin:$PATH"';

/** The setup and test commands that `init` writes: the detected ones, extended to work on a fresh runner. */
export async function proposeChecks(files: ProjectFiles): Promise<Proposal> {
  const found = await proposeTest(files);
  if (!found) return { setup: [], checks: [] };
  const from = "the project's files";
  return {
    setup: found.setup ? [{ run: found.setup, from }] : [],
    checks: [{ name: "test", run: found.test, junit: found.junit, from }],
  };
}

async function proposeTest(files: ProjectFiles): Promise<ProposedTest | undefined> {
  const detected = await detectProject(files);
  if (!detected) return undefined;
  const project = await projectOf(files);
  const packages = await detectPackages(project);
  if (packages && detected.test.startsWith(`${packages.manager} `)) return withReporter(detected, packages);
  if (detected.test === "pytest") {
    const junit = ".venv/junit.xml";
    return {
      setup: await pythonSetup(project),
      test: `${IN_VENV} .venv/bin/python -m pytest --junitxml=${junit}`,
      junit,
    };
  }
  if (!detected.test.startsWith("make ")) return detected;
  // A Python project's Makefile needs a virtual environment. If the Makefile creates its own, ours would get in the
  // way.
  const isPython = (await languageTestCommand(project)) === "pytest";
  if (!isPython || /venv|virtualenv/i.test(await makefileOf(project))) return { ...detected, setup: packages?.setup };
  const setup = [packages?.setup, await pythonSetup(project)].filter(Boolean).join(" &&\n");
  return { setup, test: `${IN_VENV} ${detected.test}` };
}

/** Adds a reporter that names every test, so that we can notice when a test disappears. */
export function withReporter(detected: DetectedProject, { manager, manifest }: Packages): ProposedTest {
  const script = String(manifest.scripts.test).trim();
  const run = manager === "npm" ? `${detected.test} --` : detected.test;
  if (/^vitest( [\w =./-]*)?$/.test(script) && !/--(reporter|outputFile)/.test(script)) {
    const junit = "node_modules/.cache/junit.xml";
    return { ...detected, junit, test: `${run} --reporter=default --reporter=junit --outputFile.junit=${junit}` };
  }
  // Node ignores flags after a file name, so only the bare `node --test` can be given a reporter.
  return script === "node --test" ? { ...detected, test: `${run} --test-reporter=tap` } : detected;
}
