import { expect, test } from "vitest";
import { stringify } from "yaml";
import { CI, expression, job, readFiles, readJobs, readSteps, workflow } from "./read.ts";

const secret = expression("secrets.API_KEY");
const said = (text: string) => [expect.stringContaining(text)];

test("one step is split into a tool, an install and a check, and what only prints is dropped", async () => {
  const read = await readSteps(["node --version\nsudo apt-get install -y jq\nnpm ci && npm test\necho done"]);
  expect(read).toMatchObject({ tools: ["sudo apt-get install -y jq"], setup: ["npm ci"], checks: ["npm test"] });
});

test("a check keeps the variables of its workflow, its job, its step and earlier steps", async () => {
  const steps = ['echo "C=$A-3" >> $GITHUB_ENV', { run: "make test", env: { D: "two words", FORCE_COLOR: 1 } }];
  const read = await readFiles({ [CI]: workflow({ test: job(steps, { env: { B: 2 } }) }, { env: { A: 1 } }) });
  expect(read.checks).toEqual(["A=1 B=2 C=1-3 D='two words' make test"]);
});

test("a check runs in its step's folder, and one folder's project gets only its own", async () => {
  const steps = [{ run: "npm test", "working-directory": "web" }, "cd api\ngo test ./..."];
  const files = { [CI]: workflow({ test: job(steps) }) };
  expect((await readFiles(files)).checks).toEqual(["cd web\nnpm test", "cd api\ngo test ./..."]);
  expect(await readFiles(files, "web")).toMatchObject({ checks: ["npm test"], notNeeded: said("outside web/") });
});

test("a checkout below the workspace counts as the root, even at a path that only GitHub knows", async () => {
  const path = `src/github.com/${expression("github.repository")}`;
  const steps = [
    { uses: "actions/checkout@v7", with: { path } },
    { run: "go test ./...", "working-directory": path },
  ];
  expect((await readJobs({ test: { steps } })).checks).toEqual(["go test ./..."]);
});

test.each<[string, (string | object)[], string]>([
  ["a secret", [{ run: "npm run e2e", env: { KEY: secret } }], "it needs the secret API_KEY"],
  ["Docker", ["docker build ."], "it needs Docker"],
  ["Docker behind a variable", [{ run: "$CARGO test", env: { CARGO: "cross" } }], "it needs Docker"],
  ["sudo", ["sudo make test"], "it needs sudo"],
  ["another step's output", [`pytest ${expression("steps.find.outputs.files")}`], "steps.find.outputs.files"],
  ["another job's files", [{ uses: "actions/download-artifact@v8" }, "pytest"], "files from another job"],
  ["an unknown action", [{ uses: "acme/lint-action@v1" }], "it is an action"],
  ["a quiet machine", ["npm run bench"], "it is a benchmark"],
  ["a very long script", [`make test${" ".repeat(40_000)}x`], "longer than 32"],
  ["another shell", [{ run: "print(1)", shell: "python" }], 'the shell "python"'],
  ["a script that is not bash", ["if then ("], "cannot read it as a shell script"],
  ["the project installed on the machine", ["cargo install --path .", "shop test"], "installs the project"],
])("a check that needs %s is left out, and said to matter", async (_, steps, why) => {
  expect(await readSteps(steps)).toMatchObject({ checks: [], tools: [], mayMatter: said(why) });
});

test.each<[string, string | object, string]>([
  ["a deployment", "npm run deploy", "it deploys"],
  ["a deployment behind a script's name", "npm run ship", "it deploys"],
  ["an upload", { uses: "codecov/codecov-action@v5", with: { token: secret } }, "uploads"],
  ["an uploader's install", { name: "Upload coverage", run: "pip install coveralls\ncoveralls" }, "uploads"],
  ["a step that may fail", { run: "npm audit", "continue-on-error": true }, "CI stays green"],
  ["a bot", { uses: "actions/labeler@v6" }, "runs no check"],
])("%s is left out as not needed", async (_, step, why) => {
  const files = { "package.json": JSON.stringify({ scripts: { ship: "gh-pages -d site" } }) };
  expect(await readSteps(["npm test", step], {}, files)).toMatchObject({
    setup: [],
    checks: ["npm test"],
    mayMatter: [],
    notNeeded: said(why),
  });
});

test("a step that may fail is a check if the job fails for it later", async () => {
  const lint = { id: "lint", run: "npm run lint", "continue-on-error": true };
  const read = await readSteps([lint, { if: "steps.lint.outcome == 'failure'", run: "exit 1" }]);
  expect(read.checks).toEqual(["npm run lint"]);
});

test("an install that is left out matters if a check follows it", async () => {
  const install = { name: "Install", run: "npm ci", env: { NPM_TOKEN: secret } };
  expect((await readSteps([install, "npm test"])).mayMatter).toEqual(said("Install: it needs the secret"));
  expect((await readSteps([install])).mayMatter).toEqual([]);
});

test("a token that only raises a rate limit is dropped, and its step is kept", async () => {
  const read = await readSteps([{ run: "npm test", env: { GITHUB_TOKEN: expression("github.token") } }]);
  expect(read).toMatchObject({ checks: ["npm test"], mayMatter: [], notes: [] });
});

test("a tool's step brings along what downloads and verifies the tool", async () => {
  const run = "wget https://example.org/tool.deb\nsha256sum -c tool.sum\nsudo dpkg -i tool.deb";
  expect(await readSteps([{ name: "Install the tool", run }, "tool test"])).toMatchObject({ tools: [run], setup: [] });
});

test("a folder that a tool's step makes is made by the check, since a task has its own checkout", async () => {
  const read = await readSteps(["sudo apt-get install ninja-build\nmkdir build", "cd build\ncmake .."]);
  expect(read.checks).toEqual(["mkdir -p build\ncd build\ncmake .."]);
});

test("a container's own packages are not installed on the runner", async () => {
  expect(await readSteps(["apt-get install -y cmake", "make test"], { container: "gcc:14" })).toMatchObject({
    tools: [],
    mayMatter: said("container"),
    notes: said("it runs in the container gcc:14"),
  });
});

test("each check starts the server that CI leaves running", async () => {
  const read = await readSteps(["node server.js &", "npm run e2e", "npm run smoke"]);
  expect(read.checks).toEqual(["node server.js &\nnpm run e2e", "node server.js &\nnpm run smoke"]);
});

test("the checks after a build need it", async () => {
  const { ci } = await readSteps(["npm run lint", "npm run build", "npm test"]);
  expect(ci.checks.map(({ name, needs }) => [name, needs])).toEqual([
    ["lint", undefined],
    ["build", undefined],
    ["test", ["build"]],
  ]);
});

test("pip installs into a virtual environment, which the checks use", async () => {
  const read = await readSteps(["pip install -r requirements.txt", "flake8", "pytest"]);
  const inVenv = 'PATH="$PWD/.venv/bin:$PATH"';
  expect(read.setup).toEqual([expect.stringContaining("venv .venv"), `${inVenv} pip install -r requirements.txt`]);
  expect(read.checks).toEqual([`${inVenv} flake8 --extend-exclude=.venv`, `${inVenv} pytest`]);
});

test("a set-up action loses its cache and its registry, and an old major version is raised", async () => {
  const inputs = { "node-version": 22, cache: "npm", "registry-url": "https://npm.example.org" };
  const { ci } = await readSteps([{ uses: "actions/setup-node@v3", with: inputs }, "npm test"]);
  expect(ci.tools[0]?.step).toEqual({
    uses: "actions/setup-node@v6",
    with: { "node-version": "22", "package-manager-cache": false },
  });
});

test.each<[string, object, object]>([
  ["ruby/setup-ruby@v1", { "bundler-cache": true }, { tools: ["ruby/setup-ruby@v1"], setup: ["bundle install"] }],
  ["golangci/golangci-lint-action@v8", { version: "v2.1" }, { tools: said("/v2/cmd/golangci-lint@v2.1") }],
  ["golangci/golangci-lint-action@v8", { args: "--fast" }, { checks: ["golangci-lint run --fast", "make test"] }],
  ["astral-sh/ruff-action@v3", {}, { tools: ["pipx install ruff"], checks: ["ruff check", "make test"] }],
  ["actions-rs/cargo@v1", { command: "clippy" }, { checks: ["cargo clippy", "make test"] }],
  ["ramsey/composer-install@v3", {}, { setup: ["composer install --no-interaction"] }],
  ["dtolnay/rust-toolchain@1.80", {}, { checks: ["RUSTUP_TOOLCHAIN=1.80 make test"] }],
])("%s with %j becomes commands", async (uses, inputs, expected) => {
  expect(await readSteps([{ uses, with: inputs }, "make test"])).toMatchObject(expected);
});

test("a service gets a fixed port, which the checks are told", async () => {
  const services = { db: { image: "postgres:17", ports: [5432] } };
  const step = { run: "make test", env: { PORT: expression("job.services.db.ports[5432]") } };
  const { ci, checks } = await readSteps([step], { services });
  expect(ci.services).toMatchObject([{ name: "db", settings: { image: "postgres:17", ports: ["5432:5432"] } }]);
  expect(checks).toEqual(["PORT=5432 make test"]);
});

test("a composite action's steps are read with its inputs", async () => {
  const action = stringify({
    inputs: { suite: { default: "unit" }, flags: {} },
    runs: {
      using: "composite",
      steps: [{ run: `npm run test:${expression("inputs.suite")} ${expression("inputs.flags")}`, shell: "bash" }],
    },
  });
  const step = { uses: "./.github/actions/test", with: { flags: "--silent" } };
  const read = await readSteps([step], {}, { ".github/actions/test/action.yaml": action });
  expect(read.checks).toEqual(["npm run test:unit --silent"]);
});

test.each([
  ["make package", "it needs Docker"],
  ["./miri.sh", "changes the machine"],
])("init looks into %s, and says that %s", async (command, why) => {
  const files = {
    Makefile: "package: image\n\tls\nimage:\n\t@docker build .\n",
    "miri.sh": "rustup component add miri\ncargo miri test\n",
  };
  expect(await readSteps([command], {}, files)).toMatchObject({ checks: [], mayMatter: said(why) });
});

test("a script that could start a database stays in setup if the job has services", async () => {
  const files = { "db.sh": '[ -n "$CI" ] || docker run --detach postgres\nsqlx migrate run\n' };
  const steps = ["cargo fetch", { name: "Migrate", run: "./db.sh" }, "cargo test"];
  const read = await readSteps(steps, { services: { db: { image: "postgres" } } }, files);
  expect(read).toMatchObject({ tools: [], setup: ["cargo fetch", "./db.sh"] });
});

test("an unknown command after a build stays after it, whatever its step is called", async () => {
  const read = await readSteps(["make build", { name: "Create the archive", run: "jar cf a.jar out" }]);
  expect(read).toMatchObject({ setup: [], checks: ["make build", "jar cf a.jar out"] });
});

test("the commands that need an unknown action are left out with it", async () => {
  const action = { uses: "acme/meson-build@v1", with: { directory: "out" } };
  const read = await readSteps([action, "meson test -C out", "out/example", "make lint"]);
  expect(read.checks).toEqual(["make lint"]);
  expect(read.mayMatter.filter((it) => it.includes("it needs the action acme/meson-build"))).toHaveLength(2);
});

test("a container's services are published, and reached at localhost", async () => {
  const env = { DB_HOST: "postgres", DB_USER: "postgres", DB_URL: "postgres://postgres:x@postgres/shop" };
  const keys = { container: "node:24", services: { postgres: { image: "postgres:17" } }, env };
  const { ci, checks } = await readSteps(["npm test"], keys);
  expect(ci.services[0]?.settings.ports).toEqual(["5432:5432"]);
  expect(checks).toEqual(["DB_HOST=localhost DB_USER=postgres DB_URL=postgres://postgres:x@localhost/shop npm test"]);
});

test("tests that run again with other dependencies are left out with that install", async () => {
  const read = await readSteps(["uv sync", "make test", "uv pip uninstall yaml", "make test"]);
  expect(read).toMatchObject({
    setup: ["uv sync"],
    checks: ["make test"],
    mayMatter: said("changes the dependencies"),
  });
});

test("a role is created by the workflow, since setup may run twice", async () => {
  const run = "psql -c 'CREATE USER shop'";
  const { ci, setup } = await readSteps([run, "make test"], { env: { PGHOST: "localhost", OTHER: 1 } });
  expect(ci.tools).toMatchObject([{ step: { run, env: { PGHOST: "localhost" } } }]);
  expect(setup).toEqual([]);
});

test("an empty variable is kept, since it may override a default", async () => {
  expect((await readSteps(["make test"], { env: { PREFIX: "" } })).checks).toEqual(["PREFIX='' make test"]);
});

test("unknown commands stay with the check that follows them in their step", async () => {
  const run = 'if ./has-clang; then cxx=clang++; fi\ncmake -B build "-DCXX=$cxx"';
  expect(await readSteps([{ name: "Configure", run }])).toMatchObject({ setup: [], checks: [run] });
});
