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

export interface Proposal extends DetectedProject {
  junit?: string;
}

/** Puts the virtual environment on the PATH, because tests may start the project's own programs. */
const IN_VENV = 'PATH="$PWD/.venv/bin:$PATH"';

/** The setup and test commands that `init` writes: the detected ones, extended to work on a fresh runner. */
export async function proposeChecks(files: ProjectFiles): Promise<Proposal | undefined> {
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
function withReporter(detected: DetectedProject, { manager, manifest }: Packages): Proposal {
  const script = String(manifest.scripts.test).trim();
  const run = manager === "npm" ? `${detected.test} --` : detected.test;
  if (/^vitest( [\w =./-]*)?$/.test(script) && !/--(reporter|outputFile)/.test(script)) {
    const junit = "node_modules/.cache/junit.xml";
    return { ...detected, junit, test: `${run} --reporter=default --reporter=junit --outputFile.junit=${junit}` };
  }
  // Node ignores flags after a file name, so only the bare `node --test` can be given a reporter.
  return script === "node --test" ? { ...detected, test: `${run} --test-reporter=tap` } : detected;
}
