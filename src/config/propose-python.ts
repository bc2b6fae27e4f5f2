import { quote } from "shlex";
import { parse } from "smol-toml";
import * as z from "zod";
import { UsageError } from "../model/errors.ts";
import type { Project } from "./detect-project.ts";

const lists = z.record(z.string(), z.array(z.unknown())).catch({});

const pyprojectSchema = z.object({
  "build-system": z.unknown().optional(),
  "dependency-groups": lists,
  project: z
    .object({ dependencies: z.array(z.string()).catch([]), "optional-dependencies": lists })
    .catch({ dependencies: [], "optional-dependencies": {} }),
});

const FOR_TESTS = ["test", "tests", "testing", "dev"];

/** The tool that manages the project's packages, unless pip does. */
export async function pythonManager({ names, text }: Project): Promise<"uv" | "poetry" | "pipenv" | undefined> {
  if (names.includes("uv.lock")) return "uv";
  if (names.includes("poetry.lock") || /^\[tool\.poetry[.\]]/m.test(await text("pyproject.toml"))) return "poetry";
  return names.includes("Pipfile") ? "pipenv" : undefined;
}

/** Installs into .venv in the work tree, because a runner's Python lacks pytest and is read-only in the sandbox. */
export async function pythonSetup(project: Project): Promise<string> {
  const manager = await pythonManager(project);
  if (manager === "uv") return "uv sync --locked --all-extras &&\nuv pip install --quiet --python .venv pytest";
  const pipenv = project.names.includes("Pipfile.lock") ? "pipenv sync --dev" : "pipenv install --dev --skip-lock";
  const packages = [...(manager ? [] : await requirementsOf(project)), "pytest"];
  return [
    "test -x .venv/bin/pip || python3 -m venv .venv",
    // Python writes this file itself only from 3.13 on.
    "echo '*' > .venv/.gitignore",
    // Poetry and Pipenv install into the active environment.
    ...(manager ? [". .venv/bin/activate", manager === "poetry" ? "poetry install --all-extras" : pipenv] : []),
    `.venv/bin/pip install --quiet ${packages.map(quote).join(" ")}`,
  ].join(" &&\n");
}

async function requirementsOf({ names, list, text }: Project): Promise<string[]> {
  const pyproject = parsePyproject(await text("pyproject.toml"));
  const { dependencies, "optional-dependencies": extras } = pyproject.project;
  const listed = FOR_TESTS.flatMap((name) => [extras[name] ?? [], pyproject["dependency-groups"][name] ?? []].flat());
  const files = names.filter((name) => /^((dev|tests?)[-_])?requirements([-_](dev|tests?))?\.txt$/.test(name));
  const inFolder = (await list("requirements")).filter((name) =>
    /^(base|common|main|dev|tests?|testing)\.txt$/.test(name),
  );
  const isPackage = !!pyproject["build-system"] || names.includes("setup.py");
  return [
    ...[...files, ...inFolder.map((name) => `requirements/${name}`)].flatMap((name) => ["-r", name]),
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
