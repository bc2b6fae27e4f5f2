import { languageTestCommand, type Project, pytestSettingsFile } from "../detect-project.ts";
import { pythonSetup } from "../propose-python.ts";
import { proposeCMake } from "./cmake.ts";
import { proposeComposer } from "./composer.ts";
import { proposeDotnet } from "./dotnet.ts";
import { proposeJvm } from "./jvm.ts";
import { firstPresent, type ToolProposal, testOf } from "./proposal.ts";
import { proposeRuby } from "./ruby.ts";

/** Puts the virtual environment on the PATH, because tests may start the project's own programs. */
export const IN_VENV = 'PATH="$PWD/.venv/bin:$PATH"';

/** The `from` of pytest in a project that has test files, but no settings for it. */
export const PYTHON_TEST_FILES = "the Python test files";

/** The checks of the project's main build tool, leaving package.json and the Makefile aside. */
export async function proposeLanguage(project: Project): Promise<ToolProposal | undefined> {
  const detected = await proposeDetected(project);
  if (detected && testOf(detected)?.from !== PYTHON_TEST_FILES) return detected;
  // Python test files come last, because a project in any language may contain one.
  const found: (ToolProposal | undefined)[] = [];
  for (const propose of [proposeJvm, proposeDotnet, proposeComposer, proposeRuby, proposeCMake]) {
    found.push(await propose(project));
    if (testOf(found.at(-1))) return found.at(-1);
  }
  return detected ?? found.find(Boolean);
}

/** pytest, go and cargo, which are also detected without a loop file. */
async function proposeDetected(project: Project): Promise<ToolProposal | undefined> {
  const run = await languageTestCommand(project);
  if (!run) return undefined;
  if (run === "pytest") return proposePytest(project);
  const [tool, from] = run.startsWith("go ") ? ["go", "go.mod"] : ["cargo", "Cargo.toml"];
  return { tool, setup: [], checks: [{ name: "test", run, from }] };
}

async function proposePytest(project: Project): Promise<ToolProposal> {
  const from = (await pytestSettingsFile(project)) ?? PYTHON_TEST_FILES;
  const manifest = firstPresent(project, "uv.lock", "poetry.lock", "Pipfile", "pyproject.toml", "setup.py");
  const requirements = project.names.find((name) => /requirements.*\.txt$|^requirements$/.test(name));
  const junit = ".venv/junit.xml";
  return {
    tool: "pytest",
    setup: [{ run: await pythonSetup(project), from: manifest ?? requirements ?? from }],
    checks: [{ name: "test", run: `${IN_VENV} .venv/bin/python -m pytest --junitxml=${junit}`, junit, from }],
  };
}
