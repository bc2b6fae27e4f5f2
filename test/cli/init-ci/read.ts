import { stringify } from "yaml";
import { readCi } from "../../../src/cli/init/ci/read-ci.ts";
import { type Files, scratchFolder } from "../../support/scratch.ts";

export const CI = ".github/workflows/ci.yml";
export const expression = (source: string) => `\${{ ${source} }}`;
export const checkout = { uses: "actions/checkout@v7" };

/** A job that checks out the code. A step that is a string is a command. */
export function job(steps: (string | object)[], keys: object = {}) {
  const written = steps.map((step) => (typeof step === "string" ? { run: step } : step));
  return { "runs-on": "ubuntu-latest", ...keys, steps: [checkout, ...written] };
}

export const workflow = (jobs: object, keys: object = {}) => stringify({ on: "pull_request", ...keys, jobs });

/** What init reads from these files, in a form that is short to compare. */
export async function readFiles(files: Files, directory = "") {
  const ci = await readCi(scratchFolder(files), directory, "main");
  const leftOut = (mayMatter: boolean) =>
    ci.leftOut.filter((it) => it.mayMatter === mayMatter).map(({ from, step, why }) => `${step ?? from}: ${why}`);
  return {
    ci,
    tools: ci.tools.map(({ step }) => ("uses" in step ? step.uses : step.run)),
    setup: ci.setup.map(({ run }) => run),
    checks: ci.checks.map(({ run }) => run),
    names: ci.checks.map(({ name }) => name),
    notes: ci.notes.map(({ text }) => text),
    mayMatter: leftOut(true),
    notNeeded: leftOut(false),
  };
}

export const readJobs = (jobs: object, files: Files = {}) => readFiles({ [CI]: workflow(jobs), ...files });
export const readSteps = (steps: (string | object)[], keys: object = {}, files: Files = {}) =>
  readJobs({ test: job(steps, keys) }, files);
