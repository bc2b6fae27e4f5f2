import { quote } from "shlex";
import { parse } from "smol-toml";
import * as z from "zod";
import { UsageError } from "../model/errors.ts";
import type { ProjectFiles } from "../model/loop.ts";
import { type DetectedProject, detectProject, type Project, parseManifest, projectOf } from "./detect-project.ts";

export interface Proposal extends DetectedProject {
  junit?: string;
  /** A command that installs what a hosted runner lacks. It must run before the sandbox makes the PATH read-only. */
  tools?: string;
}

/** What is detected, filled out for a loop file that has to work on a fresh runner. */
export async function proposeChecks(files: ProjectFiles): Promise<Proposal | undefined> {
  const detected = await detectProject(files);
  if (!detected) return undefined;
  const project = await projectOf(files);
  if (detected.test === "pytest") return forPython(project);
  return /^(npm|pnpm|yarn) /.test(detected.test) ? forNode(project, detected) : detected;
}

async function forNode({ text }: Project, detected: DetectedProject): Promise<Proposal> {
  const { scripts, packageManager } = parseManifest(await text("package.json"));
  const script = String(scripts.test).trim();
  const isNpm = detected.test.startsWith("npm");
  // Hosted runners have npm and Yarn 1.
  const unpinned = detected.test.startsWith("pnpm") ? "npm install --global pnpm" : undefined;
  const proposal = { ...detected, tools: !isNpm && packageManager ? "corepack enable" : unpinned };

  const folder = "node_modules/.cache";
  const junit = `${folder}/junit.xml`;
  const run = isNpm ? `${detected.test} --` : detected.test;
  if (/^vitest( [\w =./-]*)?$/.test(script) && !/--(reporter|outputFile)/.test(script)) {
    return { ...proposal, junit, test: `${run} --reporter=default --reporter=junit --outputFile.junit=${junit}` };
  }
  // Node takes no flag after a file's name, and makes no folder for a report.
  if (script === "node --test") {
    const reporter = (name: string, to: string) => `--test-reporter=${name} --test-reporter-destination=${to}`;
    const flags = `${reporter("spec", "stdout")} ${reporter("junit", junit)}`;
    return { ...proposal, junit, test: `mkdir -p ${folder} && ${run} ${flags}` };
  }
  return proposal;
}

const lists = z.record(z.string(), z.array(z.unknown())).catch({});

const pyprojectSchema = z.object({
  "build-system": z.unknown().optional(),
  "dependency-groups": lists,
  project: z
    .object({ dependencies: z.array(z.string()).catch([]), "optional-dependencies": lists })
    .catch({ dependencies: [], "optional-dependencies": {} }),
});

const FOR_TESTS = ["test", "tests", "testing", "dev"];

/** A runner's own Python has no pytest and is read-only in the sandbox, so all goes into an environment in the work tree. */
async function forPython(project: Project): Promise<Proposal> {
  const junit = ".venv/junit.xml";
  const pytest = `python -m pytest --junitxml=${junit}`;
  if (project.names.includes("uv.lock")) {
    const setup = "uv sync --locked --all-extras";
    return { setup, test: `uv run --no-sync --with pytest ${pytest}`, junit, tools: "pipx install uv" };
  }
  const setup = [
    "test -x .venv/bin/pip || python3 -m venv .venv",
    // Python writes this file itself only from 3.13 on.
    "echo '*' > .venv/.gitignore",
    `.venv/bin/pip install --quiet ${[...(await requirementsOf(project)), "pytest"].map(quote).join(" ")}`,
  ];
  return { setup: setup.join(" &&\n"), test: `.venv/bin/${pytest}`, junit };
}

async function requirementsOf({ names, text }: Project): Promise<string[]> {
  const pyproject = parsePyproject(await text("pyproject.toml"));
  const { dependencies, "optional-dependencies": extras } = pyproject.project;
  const listed = FOR_TESTS.flatMap((name) => [extras[name] ?? [], pyproject["dependency-groups"][name] ?? []].flat());
  const files = names.filter((name) => /^((dev|tests?)[-_])?requirements([-_](dev|tests?))?\.txt$/.test(name));
  const isPackage = !!pyproject["build-system"] || names.includes("setup.py");
  return [
    ...files.flatMap((name) => ["-r", name]),
    ...(isPackage ? ["-e", "."] : dependencies),
    ...new Set(listed.filter((entry) => typeof entry === "string")),
  ];
}

function parsePyproject(text: string) {
  try {
    return pyprojectSchema.parse(parse(text));
  } catch {
    throw new UsageError("pyproject.toml: not valid TOML; repair it, and try again");
  }
}
