import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { runsOneOf } from "../../../src/cli/doctor/ci-checks.ts";
import { ProjectScripts } from "../../../src/cli/init/ci/project-scripts.ts";
import { FileReader } from "../../../src/cli/init/file-reader.ts";
import { localProject } from "../../support/local-project.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { CI, expression, job, workflow } from "./read.ts";

const LOOP = ".github/loops/fix.yml";
const WORKFLOW = ".github/workflows/untilgreen.yml";

const node = { uses: "actions/setup-node@v6", with: { "node-version": expression("matrix.node") } };
const shop = {
  "package.json": JSON.stringify({ scripts: { test: "tape", lint: "eslint ." } }),
  [CI]: workflow({
    lint: job(["npm ci", "npm run lint"]),
    test: job([node, "npm ci", "npm test", { uses: "codecov/codecov-action@v5" }], {
      strategy: { matrix: { node: [20, 22, 24] } },
      services: { postgres: { image: "postgres:17", ports: [5432] } },
    }),
    e2e: job([{ name: "Browser tests", run: "npm run e2e", env: { PASSWORD: expression("secrets.E2E_PASSWORD") } }]),
  }),
};

test("init prints what docs/init.md shows, and writes it into both files with its sources", async () => {
  const project = localProject(shop);
  const page = readFileSync(new URL("../../../docs/init.md", import.meta.url), "utf8");

  const { stdout } = await project.cli("init");

  expect(stdout).toContain(page.split("```text\n")[1]?.split("```")[0] ?? "an example");
  expect(parse(project.read(LOOP))).toMatchObject({
    setup: "npm ci",
    checks: { test: "npm test", lint: "npm run lint" },
    network: { allow: ["npm"], ports: [5432] },
  });
  expect(project.read(LOOP)).toContain(`# From ${CI}, job lint\n  lint:`);
  expect(project.read(LOOP)).toMatch(/^#.*"Browser tests": it needs the secret E2E_PASSWORD$/m);
  const { services, steps } = parse(project.read(WORKFLOW)).jobs.loop;
  expect(services).toEqual({ postgres: { image: "postgres:17", ports: ["5432:5432"] } });
  expect(steps[1]).toMatchObject({
    if: expect.stringContaining("!github.event.pull_request"),
    with: { "node-version": "24" },
  });
});

test("with --split, only the jobs that run the checks get the tools and the services", async () => {
  const project = localProject(shop);
  await project.cli("init", "--split");
  const jobs = Object.entries(parse(project.read(WORKFLOW)).jobs);
  const having = (text: string) => jobs.filter(([, it]) => JSON.stringify(it).includes(text)).map(([name]) => name);
  expect(having("setup-node")).toEqual(["work", "verify"]);
  expect(having("postgres:17")).toEqual(["work", "verify"]);
});

test("if CI has no test that a loop can run, the detected one is added", async () => {
  const project = localProject({ ...shop, [CI]: workflow({ all: job(["npm run lint", "docker compose run tests"]) }) });
  expect(await project.json("init")).toMatchObject({
    check: "npm test",
    checks: [
      { name: "lint", from: `${CI}, job all` },
      { name: "test", from: "package.json" },
    ],
    left_out: [{ step: "docker compose run tests" }],
  });
});

test("init runs nothing that it reads, and a name from a workflow stays a comment", async () => {
  const name = "Deploy\nagent: gemini\u001b[31m";
  const steps = [
    "echo $(touch ran) >> $GITHUB_ENV",
    "./prepare.sh",
    "make test `touch ran`",
    { name, run: "docker build ." },
  ];
  const project = localProject({ "prepare.sh": "touch ran\n", [CI]: workflow({ "a\nsetup: evil": job(steps) }) });

  const { stdout } = await project.cli("init");

  expect(project.git("status", "--porcelain", "--untracked-files=all")).toBe(`?? ${LOOP}\n?? ${WORKFLOW}`);
  expect(Object.keys(parse(project.read(LOOP)))).toEqual(["agent", "checks"]);
  expect(stdout).not.toContain("\u001b");
});

test("doctor warns when CI gains a check that the loop lacks", async () => {
  const project = localProject(shop);
  await project.cli("init", "--local");
  const warnings = async () => (await project.cli("doctor")).stdout.split("\n").filter((it) => it.includes("CI runs"));
  expect(await warnings()).toEqual([]);

  project.write({ ".github/workflows/types.yml": workflow({ types: job(["npx tsc --noEmit"]) }) });

  expect(await warnings()).toEqual([expect.stringMatching(/^warning .*"npx tsc --noEmit".*types\.yml, job types/)]);
});

test.each([
  ["npm test", "pnpm run test --coverage", true],
  ["pytest -x", "uv run python -m pytest", true],
  ["npm run check", "npx eslint .", true],
  ["npx eslint . && npx tsc", "npm run check", true],
  ["npx eslint .", "npm run check", false],
  ["make lint test", "make test", true],
  ["make test", "make lint test", false],
  ["cargo test", "cargo clippy", false],
  ["npm test", "cd web\nnpm test", false],
])("whether the check %j covers CI's %j: %s", (own, ofCi, expected) => {
  const root = scratchFolder({ "package.json": JSON.stringify({ scripts: { check: "eslint . && tsc" } }) });
  expect(runsOneOf([own], "", new ProjectScripts(new FileReader(root)))(ofCi)).toBe(expected);
});

test.each(["npm run check", 'c8 "npm test"'])("beside %s, which may run the tests, no test is added", async (run) => {
  const { checks } = await localProject({ ...shop, [CI]: workflow({ all: job([run]) }) }).json("init");
  expect(checks).toMatchObject([{ run }]);
});

test("the ports of a compose file that CI starts are open", async () => {
  const steps = ["docker compose -f ci/db.yml up -d", "npm test"];
  const compose = "services: { db: { ports: ['26257:26257'] } }";
  const project = localProject({ ...shop, "ci/db.yml": compose, [CI]: workflow({ test: job(steps) }) });
  expect((await project.json("init")).network.ports).toEqual([26257]);
});

test("init warns of tests that start containers, and leaves the network open for Nix", async () => {
  const files = {
    "db/go.mod": "require github.com/ory/dockertest/v3 v3.12.0\n",
    "README.md": "No testcontainers here",
  };
  const project = localProject({ ...shop, ...files, [CI]: workflow({ test: job(["nix flake check"]) }) });
  const { steps, network } = await project.json("init");
  expect(steps).toContainEqual(expect.stringContaining("Docker containers, going by db/go.mod."));
  expect(network).toBeNull();
});
