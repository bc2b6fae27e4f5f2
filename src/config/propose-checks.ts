import type { ProjectFiles } from "../model/loop.ts";
import {
  type DetectedProject,
  detectPackages,
  detectProject,
  detectPytest,
  type Packages,
  projectOf,
} from "./detect-project.ts";
import { pythonSetup } from "./propose-python.ts";

export interface Proposal extends DetectedProject {
  junit?: string;
}

/** What is detected, filled out for a loop file that has to work on a fresh runner. */
export async function proposeChecks(files: ProjectFiles): Promise<Proposal | undefined> {
  const detected = await detectProject(files);
  if (!detected) return undefined;
  const project = await projectOf(files);
  const packages = await detectPackages(project);
  if (packages && detected.test.startsWith(`${packages.manager} `)) return withReporter(detected, packages);
  if (detected.test === "pytest") {
    const junit = ".venv/junit.xml";
    return { setup: await pythonSetup(project), test: `.venv/bin/python -m pytest --junitxml=${junit}`, junit };
  }
  if (!detected.test.startsWith("make ")) return detected;
  // A Makefile mostly only calls the tools of the project's language.
  if (!(await detectPytest(project))) return { ...detected, setup: packages?.setup };
  const setup = [packages?.setup, await pythonSetup(project)].filter(Boolean).join(" &&\n");
  return { setup, test: `PATH="$PWD/.venv/bin:$PATH" ${detected.test}` };
}

/** Has the runner name every test, for the census. */
function withReporter(detected: DetectedProject, { manager, manifest }: Packages): Proposal {
  const script = String(manifest.scripts.test).trim();
  const run = manager === "npm" ? `${detected.test} --` : detected.test;
  if (/^vitest( [\w =./-]*)?$/.test(script) && !/--(reporter|outputFile)/.test(script)) {
    const junit = "node_modules/.cache/junit.xml";
    return { ...detected, junit, test: `${run} --reporter=default --reporter=junit --outputFile.junit=${junit}` };
  }
  // Node takes no flag after a file's name.
  return script === "node --test" ? { ...detected, test: `${run} --test-reporter=tap` } : detected;
}
