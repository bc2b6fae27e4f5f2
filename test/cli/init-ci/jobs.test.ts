import { expect, test } from "vitest";
import { matrixEntries } from "../../../src/cli/init/ci/matrix.ts";
import { eventsOfPullRequest, parseWorkflow } from "../../../src/cli/init/ci/workflow-file.ts";
import { CI, expression, job, readFiles, readJobs, readSteps, workflow } from "./read.ts";

const said = (text: string) => [expect.stringContaining(text)];
const withMatrix = (matrix: object, keys: object = {}) => ({ strategy: { matrix }, ...keys });

test.each([
  ["pull_request", "pull_request"],
  ["[push, pull_request]", "pull_request push"],
  ["{ push: { branches: [main] }, pull_request: }", "pull_request"],
  ["{ push: { branches: '**' } }", "push"],
  ["{ push: { branches-ignore: [gh-pages] } }", "push"],
  ["{ push: { tags: ['v*'] } }", ""],
  ["{ pull_request: { branches: ['release/**'] } }", ""],
  ["{ pull_request: { branches: ['*', '!main'] } }", ""],
  ["{ pull_request: { types: [closed] } }", ""],
  ["[pull_request_target, schedule]", ""],
])("on: %s runs for a pull request's commits by %j", (on, events) => {
  expect(eventsOfPullRequest(parseWorkflow(`on: ${on}\njobs: {}`), "main").join(" ")).toBe(events);
});

test.each([
  ["github.event_name == 'pull_request'", true],
  ["github.event_name != 'pull_request'", true],
  ["github.ref == 'refs/heads/main'", false],
  ["startsWith(github.ref, 'refs/tags/')", false],
  ["github.event_name == 'schedule' && vars.NIGHTLY", false],
  ["contains(github.event.pull_request.labels.*.name, 'slow')", false],
  ["github.repository_owner == 'acme'", true],
  ["failure()", false],
])("whether a job with if: %s is taken: %s", async (condition, isTaken) => {
  const text = workflow({ test: job(["npm test"], { if: condition }) }, { on: ["push", "pull_request"] });
  expect((await readFiles({ [CI]: text })).checks).toEqual(isTaken ? ["npm test"] : []);
});

test("include extends the entries that it fits and adds the rest, after exclude", () => {
  const matrix = { a: [1, 2], b: ["x", "y"], exclude: [{ a: 2, b: "y" }], include: [{ a: 1, c: true }, { a: 3 }] };
  expect(matrixEntries(matrix, { event: "push", matrix: {}, inputs: {}, env: {} })).toEqual([
    { a: 1, b: "x", c: true },
    { a: 1, b: "y", c: true },
    { a: 2, b: "x" },
    { a: 3 },
  ]);
});

test.each<[string, object, string]>([
  ["the newest version", { v: ["3.9", "3.13", "3.10"] }, "3.13"],
  ["no preview", { v: ["3.13", "3.14-dev", "pypy3.15"] }, "3.13"],
  ["stable", { v: ["1.70", "stable", "nightly"] }, "stable"],
  ["no extra flag", { v: ["-tags fast", "-race", "plain"] }, "plain"],
  ["Linux", { include: [{ v: 2, os: "windows-latest" }, { v: 1 }] }, "1"],
  ["no entry that may fail", { include: [{ v: 2, unstable: true }, { v: 1 }] }, "1"],
  ["this processor", { v: ["i686-unknown-linux-gnu", "x86_64-unknown-linux-musl"] }, "x86_64-unknown-linux-musl"],
])("of a matrix, init takes %s", async (_, matrix, value) => {
  const keys = {
    "runs-on": expression("matrix.os || 'ubuntu-latest'"),
    "continue-on-error": expression("matrix.unstable"),
  };
  const read = await readSteps([`make test V=${expression("matrix.v")}`], withMatrix(matrix, keys));
  expect(read.checks).toEqual([`make test V=${value}`]);
});

test("the entry that also lints wins over a newer one", async () => {
  const read = await readSteps(
    ["npm test", { if: "matrix.node == 22", run: "npm run lint" }],
    withMatrix({ node: [22, 24] }),
  );
  expect(read.checks).toEqual(["npm test", "npm run lint"]);
});

test("every shard is taken, each with one version", async () => {
  const run = `jest --shard=${expression("matrix.shard")}/2`;
  const read = await readSteps([run], withMatrix({ node: [22, 24], shard: [1, 2] }));
  expect(read.checks).toEqual(["jest --shard=1/2", "jest --shard=2/2"]);
});

test("the test job decides the version, and what two jobs share is written once", async () => {
  const node = (version: number) => ({ uses: "actions/setup-node@v6", with: { "node-version": version } });
  const read = await readJobs({
    lint: job([node(20), "pnpm install", "pnpm lint", "pnpm build"]),
    test: job([node(24), "pnpm install --frozen-lockfile", "pnpm run build", "pnpm test"]),
  });
  expect(read).toMatchObject({
    tools: ["actions/setup-node@v6"],
    setup: ["pnpm install --frozen-lockfile"],
    names: ["build", "test", "lint"],
    notes: ["it asks actions/setup-node for 20, and the workflow for 24"],
  });
});

test.each<[string, object, string]>([
  ["Windows", job(["build.cmd"], { "runs-on": "windows-latest" }), "only on Windows"],
  ["the oldest dependencies", job(["composer update --prefer-lowest", "phpunit"]), "other versions"],
  [
    "one version of a dependency",
    job(["npm add react@18", "npm run e2e"], withMatrix({ v: [1, 2] })),
    "other versions",
  ],
  ["no development dependencies", job(["npm ci --omit=dev", "node smoke.js"]), "only some of the dependencies"],
  ["edited files", job(["sed -i s/a/b/ tsconfig.json", "npx tsc"]), "edits the project's files"],
  ["another processor", job(["cargo check"], withMatrix({ target: ["wasm32-wasip1"] })), "other processors"],
  ["another repository's workflow", { uses: "acme/ci/.github/workflows/lint.yml@v1" }, "cannot read"],
  [
    "the code from another job",
    { needs: "test", steps: [{ uses: "actions/download-artifact@v8" }, { run: "pytest" }] },
    "files from another job",
  ],
])("a second job with %s is left out, and said to matter", async (_, other, why) => {
  expect(await readJobs({ other, test: job(["npm ci", "npm test"]) })).toMatchObject({
    setup: ["npm ci"],
    checks: ["npm test"],
    mayMatter: said(why),
  });
});

test.each<[string, object, string]>([
  ["deploys", job(["./ship"], { environment: "preview" }), "it deploys to an environment"],
  ["sums up the others", { needs: "test", steps: [{ run: "test success = success" }] }, "does not check out"],
  ["scans with CodeQL", job([{ uses: "github/codeql-action/init@v4" }, "make"]), "security scan"],
  ["repeats the tests on Windows", job(["npm test"], { "runs-on": "windows-latest" }), "it repeats the checks"],
])("a job that %s is not needed", async (_, other, why) => {
  const read = await readJobs({ other, test: job(["npm test"]) });
  expect(read).toMatchObject({ checks: ["npm test"], mayMatter: [], notNeeded: said(why) });
});

test("one job's default toolchain does not become that of the others", async () => {
  const read = await readJobs({
    test: job(["cargo test"]),
    fmt: job(["rustup default $NIGHTLY", "rustup component add rustfmt", "cargo fmt --check"], {
      env: { NIGHTLY: "nightly" },
    }),
  });
  expect(read.checks).toEqual(["cargo test", "NIGHTLY=nightly RUSTUP_TOOLCHAIN=nightly cargo fmt --check"]);
  expect(read.tools.join("\n")).not.toContain("rustup default");
  expect(read.ci.tools.at(-1)?.step).toMatchObject({ env: { RUSTUP_TOOLCHAIN: "nightly" } });
});

test("the tools that two jobs get from one installer add up", async () => {
  const { ci } = await readJobs({
    test: job([{ uses: "taiki-e/install-action@nextest" }, "cargo nextest run"]),
    hack: job([{ uses: "taiki-e/install-action@v2", with: { tool: "cargo-hack" } }, "cargo hack check"]),
  });
  expect(ci.tools).toMatchObject([
    { step: { uses: "taiki-e/install-action@v2", with: { tool: "nextest,cargo-hack" } } },
  ]);
});

test("the repository's own reusable workflow is read with its inputs", async () => {
  const on = { workflow_call: { inputs: { target: { default: "all" } } } };
  const read = await readJobs(
    { call: { uses: "./.github/workflows/shared.yml", with: { target: "test" } } },
    { ".github/workflows/shared.yml": workflow({ make: job([`make ${expression("inputs.target")}`]) }, { on }) },
  );
  expect(read.checks).toEqual(["make test"]);
  expect(read.ci.otherWorkflows).toEqual([]);
});

const calling = { on: ["pull_request", "workflow_call"] };
const many = (length: number, item: object) => Array.from({ length }, (_, at) => [`j${at}`, structuredClone(item)]);

test.each([
  ["broken YAML", "on: pull_request\njobs: [\n", "not valid YAML at line"],
  ["steps that are no list", "on: push\njobs: { a: { steps: 5 } }", '"jobs.a.steps" is missing, or is not'],
  ["an alias in itself", "on: push\njobs: { a: { runs-on: &r [a, *r] } }", "refers to itself"],
  ["a Unicode line separator", 'on: push\njobs: { a: { steps: [run: "sudo a\\u2028- run: b"] } }', "line separator"],
  ["an empty file", "", "it holds no workflow"],
  ["more than 1 MiB", `#${"x".repeat(2 ** 20)}`, "larger than"],
  ["a call of itself", workflow({ a: { uses: "./.github/workflows/odd.yml" } }, calling), "cannot read"],
  ["too many steps", workflow({ a: job(Array(1001).fill("true")) }), "more than 1000 steps"],
  ["too many jobs", workflow(Object.fromEntries(many(501, job([])))), "at most 500 jobs"],
])("a workflow with %s is named, and the others are still read", async (_, text, why) => {
  const read = await readSteps(["npm test"], {}, { ".github/workflows/odd.yml": text });
  expect(read).toMatchObject({ checks: ["npm test"], mayMatter: said(why) });
  expect(read.mayMatter[0]).toContain(".github/workflows/odd.yml");
});

test("a check that only another entry of the matrix runs is named", async () => {
  const steps = [
    { if: "matrix.node == 24", run: "npm test" },
    { if: "matrix.node == 22", run: "npm run docs" },
  ];
  expect(await readSteps(steps, withMatrix({ node: [22, 24] }))).toMatchObject({
    checks: ["npm test"],
    mayMatter: ["npm run docs: only other entries of the matrix run it"],
  });
});

test("of jobs that differ only in a version, the newest is taken", async () => {
  const java = (version: number) =>
    job([{ uses: "actions/setup-java@v5", with: { "java-version": version } }, `mvn test -Drelease=${version}`]);
  expect((await readJobs({ a: java(8), b: java(21), c: java(17) })).checks).toEqual(["mvn test -Drelease=21"]);
});

test("two jobs do not share one CMake folder", async () => {
  const read = await readJobs({
    test: job(["cmake -B build", "ctest --test-dir build"]),
    clang: job(["mkdir build\ncd build\ncmake -DCMAKE_CXX_COMPILER=clang++ .."]),
  });
  expect(read).toMatchObject({ names: ["configure", "test"], mayMatter: said("in the same folder") });
});

test("a note says if other entries of the matrix differ by more than a version", async () => {
  const notesFor = async (v: string[]) =>
    (await readSteps([`make test V=${expression("matrix.v")}`], withMatrix({ v }))).notes;
  expect(await notesFor(["3.12", "3.13"])).toEqual([]);
  expect(await notesFor(["mysql", "sqlite"])).toEqual(said("other arguments or variables"));
});

test("each Gemfile is installed", async () => {
  const read = await readJobs({
    test: job(["bundle install", "rspec"], { env: { BUNDLE_GEMFILE: "rails.gemfile" } }),
    lint: job(["bundle install", "rubocop"]),
  });
  expect(read.setup).toEqual(["BUNDLE_GEMFILE=rails.gemfile bundle install", "bundle install"]);
});

test("a job whose commands name another version than the workflow installs is left out", async () => {
  const java = (version: string) => ({ uses: "actions/setup-java@v5", with: { "java-version": version } });
  const read = await readJobs({ a: job([java("1.6"), "javac -source 1.6 A.java"]), b: job([java("25"), "mvn test"]) });
  expect(read).toMatchObject({
    checks: ["mvn test"],
    mayMatter: said("for version 1.6, and the workflow installs 25"),
  });
});
