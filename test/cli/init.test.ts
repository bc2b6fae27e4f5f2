import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readmeWorkflow } from "../real/shipped-workflows.ts";
import { localProject } from "../support/local-project.ts";

const LOOP = ".github/loops/fix.yml";
const WORKFLOW = ".github/workflows/untilgreen.yml";
const makefile = { Makefile: "test:\n\ttest -f fixed\n" };
const example = (name: string) => readFileSync(new URL(`../../examples/${name}.yml`, import.meta.url), "utf8");

test.each([
  { flags: [], shipped: readmeWorkflow() },
  { flags: ["--split"], shipped: example("split-jobs") },
  { flags: ["--app", "untilgreen"], shipped: example("with-app") },
])("init $flags writes the shipped workflow", async ({ flags, shipped }) => {
  const project = localProject({ ...makefile, ".github/workflows/ci.yml": "name: CI\non: [push]\n" });
  await project.cli("init", ...flags);

  expect(parse(project.read(WORKFLOW))).toEqual(parse(shipped));
});

test("before the first commit, init fits a pnpm project in a subfolder, the installed agent and the CI", async () => {
  const project = localProject(
    {
      "web/package.json": JSON.stringify({ scripts: { test: "vitest run" }, devDependencies: { vitest: "4" } }),
      "web/pnpm-lock.yaml": "",
      ".github/workflows/a.yml": "name: 'Build, [C++]'\non: { pull_request: }\n",
      ".github/workflows/b.yaml": "on: push\n",
      ".github/workflows/c.yml": "name:\non: push\n",
      ".github/workflows/d.yml": "name: ''\non: push\n",
      ".github/workflows/broken.yml": "on: [push\n",
      ".github/workflows/unquoted.yml": "on: { push: { paths: [*.js] } }\n",
      ".github/workflows/nightly.yml": "name: Nightly\non: schedule\n",
    },
    { commit: false },
  );
  writeFileSync(join(project.bin, "codex"), "#!/bin/sh\n", { mode: 0o755 });

  const result = await project.json("-C", "web", "init");

  expect(result).toMatchObject({ exitCode: 0, written: [`web/${LOOP}`, WORKFLOW], kept: [], agent: "codex" });
  expect(project.read(`web/${LOOP}`)).toMatch(/^# yaml-language-server: \$schema=https:.*loop\.schema\.json\n/);
  expect(parse(project.read(`web/${LOOP}`))).toMatchObject({
    agent: "codex",
    setup: "pnpm install --frozen-lockfile",
    checks: { test: { junit: "node_modules/.cache/junit.xml" } },
  });
  const { on, jobs } = parse(project.read(WORKFLOW));
  expect(on.workflow_run.workflows).toEqual([
    "Build, \\[C\\+\\+\\]",
    ".github/workflows/b.yaml",
    ".github/workflows/c.yml",
    ".github/workflows/d.yml",
  ]);
  expect(jobs.loop.if).toContain("'failure' || startsWith(github.event.workflow_run.head_branch, 'loop/')");
  expect(jobs.loop.steps.slice(1)).toMatchObject([
    { run: "npm install --global pnpm" },
    { with: { "working-directory": "web" }, env: { CODEX_API_KEY: expect.stringContaining("secrets.CODEX_API_KEY") } },
  ]);
  project.commitAll();
  expect(await project.cli("-C", "web", "lint")).toMatchObject({ exitCode: 0 });
});

test("a Python project's setup installs the project, its requirements and what its tests need", async () => {
  const project = localProject({
    "pyproject.toml": '[build-system]\nrequires = []\n[project.optional-dependencies]\ntest = ["pytest-cov>=5"]\n',
    "requirements-dev.txt": "",
  });
  await project.cli("init");
  expect(parse(project.read(LOOP)).setup).toContain("-r requirements-dev.txt -e . 'pytest-cov>=5' pytest");
  expect(parse(project.read(LOOP)).checks.test.run).toMatch(/^PATH="\$PWD\/.venv\/bin:\$PATH" /);
});

const python = { "tests/unit/test_a.py": "" };
const node = (fields: object = {}) => ({
  "package.json": JSON.stringify({ scripts: { test: "tape" }, dependencies: { tape: "5" }, ...fields }),
});

test.each<[string, Record<string, string>, string, string]>([
  [
    "Python behind make",
    { ...python, ...makefile, "requirements/base.txt": "" },
    "-r requirements/base.txt pytest",
    "",
  ],
  ["uv behind make", { ...python, ...makefile, "uv.lock": "" }, "uv sync --locked", "pipx install uv"],
  ["Poetry", { ...python, "pyproject.toml": "[tool.poetry]\n" }, "poetry install", "pipx install poetry"],
  [
    "Pipenv",
    { ...python, Pipfile: "", ".python-version": "3.12" },
    "pipenv install",
    "actions/setup-python@v6,pipx install pipenv",
  ],
  [
    "Node behind make",
    { ...node({ scripts: {} }), ...makefile, ".nvmrc": "22" },
    "npm install",
    "actions/setup-node@v6",
  ],
  ["Bun", { ...node(), "bun.lock": "" }, "bun install --frozen-lockfile", "npm install --global bun"],
  [
    "pnpm with gates",
    { ...node({ packageManager: "pnpm@10.0.0" }), "ward.toml": '[quality-gates.t]\ncommand = "pnpm test"\n' },
    "",
    "corepack enable",
  ],
  ["a Makefile with its own environment", { ...python, Makefile: "test: .venv\n" }, "", ""],
  ["a pinned Rust", { "Cargo.toml": "", "rust-toolchain.toml": "" }, "", "rustup toolchain install"],
])("init gives %s its setup and its tools", async (_, files, setup, tools) => {
  const project = localProject(files);
  await project.cli("init");
  expect(parse(project.read(LOOP)).setup).toEqual(setup ? expect.stringContaining(setup) : undefined);
  const steps = parse(project.read(WORKFLOW)).jobs.loop.steps.slice(1, -1);
  expect(steps.map((step: any) => step.uses ?? step.run).join()).toBe(tools);
});

test("init keeps a loop file in any letter case, and writes its workflow beside a nightly one", async () => {
  const nightly = "nightly/.github/workflows/nightly";
  const project = localProject({
    ".github/loops/Fix.YAML": "checks: ./mine\n",
    ".github/workflows/nightly.yml": example(nightly),
  });
  expect((await project.cli("doctor")).stdout).toContain("untilgreen.yml is missing");
  expect(await project.json("init")).toMatchObject({ written: [WORKFLOW], kept: [".github/loops/Fix.YAML"] });
});

test("after init in a subfolder, doctor at the root says what GitHub would not run, and check names the setup", async () => {
  const project = localProject({ "api/test_a.py": "" });
  await project.cli("-C", "api", "init");
  expect((await project.cli("doctor")).stdout).toMatch(/not on main yet.*doctor -C api/s);
  expect((await project.cli("-C", "api", "check")).stdout).toMatch(/runs no setup.*python3 -m venv/s);
  project.commitAll();
  expect((await project.cli("-C", "api", "doctor")).stdout).not.toMatch(/not on main yet|doctor -C/);
});

test("init says that it found no check, ends with the steps that remain, and never overwrites", async () => {
  const project = localProject({ "notes.txt": "" });
  expect(await project.cli("init", "--app", "my app")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("slug"),
  });

  const { stdout } = await project.cli("init");
  expect(stdout).toMatch(/No check was detected.*Commit.*ANTHROPIC_API_KEY.*label create loop.*Allow GitHub Actions/s);
  expect(parse(project.read(WORKFLOW)).on).not.toHaveProperty("workflow_run");

  project.write({ [LOOP]: "agent: gemini\nchecks: ./mine\n", [WORKFLOW]: "# Mine\n" });
  expect(await project.json("init", "--split")).toMatchObject({ written: [], kept: [LOOP, WORKFLOW], agent: "gemini" });
  expect([project.read(LOOP), project.read(WORKFLOW)]).toEqual(["agent: gemini\nchecks: ./mine\n", "# Mine\n"]);
});

test("init --local writes no workflow, and doctor does not ask for one", async () => {
  const project = localProject(makefile);

  const { written, steps } = await project.json("init", "--local");

  expect(written).toEqual([LOOP]);
  expect(steps.join("\n")).not.toMatch(/secret|label|push/);
  project.write({ [LOOP]: "agent: { command: 'true' }\nchecks: make test\n" });
  const { ok, findings } = await project.json("doctor");
  expect(ok, JSON.stringify(findings)).toBe(true);
  expect(await project.cli("init", "--local", "--split")).toMatchObject({ exitCode: 2 });
});

test("if git ignores the files that init wrote, the first step is to add them", async () => {
  const project = localProject({ ...makefile, ".gitignore": ".*\n" });
  const { steps } = await project.json("init");
  expect(steps[0]).toContain(`git add --force ${LOOP} ${WORKFLOW}`);
});

test("a second init still lists the steps that were not done, and asks no key for an agent command", async () => {
  const project = localProject({ ...makefile, [LOOP]: "agent: { command: ./agent.sh }\n" });
  await project.cli("init");
  const { steps } = await project.json("init");
  expect(steps.slice(0, 2)).toEqual([
    expect.stringContaining("replace OWNER"),
    expect.stringContaining(`Commit ${WORKFLOW}`),
  ]);
  expect(steps.join() + project.read(WORKFLOW)).not.toContain("ANTHROPIC_API_KEY");
});
