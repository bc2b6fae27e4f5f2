import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { job, workflow } from "../cli/init-ci/read.ts";
import { startStandIn } from "../stand-in/index.ts";
import { localProject } from "../support/local-project.ts";
import { runWorkflow, workflowPath } from "./act.ts";
import { scratchFolder } from "./scratch-folder.ts";
import { agentEnvironment, dummyKey } from "./scripted-model/agent-environment.ts";
import { startScriptedModel } from "./scripted-model/index.ts";
import { binFolder, pathWith, toolPath } from "./tools.ts";

/** With no network, pip is given wheels that are packed from the pinned pytest and the packages beside it. */
const PACK_WHEELS = `
import importlib.metadata, sys, zipfile
for name in ["pytest", "pluggy", "iniconfig", "packaging", "pygments", "exceptiongroup", "tomli", "typing_extensions"]:
    package = importlib.metadata.distribution(name)
    with zipfile.ZipFile(f"{sys.argv[1]}/{name}-{package.version}-py3-none-any.whl", "w", strict_timestamps=False) as wheel:
        for file in package.files:
            if file.parts[0] != ".." and file.suffix != ".pyc":
                wheel.write(file.locate(), str(file))
`;

async function offlinePip() {
  const wheels = scratchFolder();
  await execa(`${binFolder("pytest")}/python3`, ["-c", PACK_WHEELS, wheels], { env: {}, extendEnv: false });
  return { PIP_NO_INDEX: "1", PIP_FIND_LINKS: wheels };
}

const projects: { kind: string; source: string; files: Record<string, string>; fails: string }[] = [
  {
    kind: "Node",
    source: "add.js",
    fails: "adds two numbers",
    files: {
      "package.json": JSON.stringify({ scripts: { test: "node --test" } }),
      "add.js": "exports.add = (a, b) => a - b;\n",
      "add.test.js": `require("node:test")("adds two numbers", () => require("node:assert").equal(require("./add.js").add(2, 3), 5));\n`,
    },
  },
  {
    kind: "workflow-checked",
    source: "add.sh",
    fails: "wrong sum",
    files: {
      "add.sh": "echo $(($1 - $2))\n",
      "ci/sum.sh": 'test "$(sh ../add.sh 2 3)" = "$SUM" || { echo wrong sum; exit 1; }\n',
      ".github/workflows/ci.yml": workflow({
        sum: job([{ run: "sh sum.sh", "working-directory": "ci", env: { SUM: 5 } }]),
        lint: job(["sh -n ci/sum.sh"]),
      }),
    },
  },
  {
    kind: "Python",
    source: "add.py",
    fails: "test_adds",
    files: {
      "add.py": "def add(a, b):\n    return a - b\n",
      "tests/test_add.py": "from add import add\n\ndef test_adds():\n    assert add(2, 3) == 5\n",
    },
  },
  {
    kind: "Makefile",
    source: "add.sh",
    fails: "make test",
    files: { Makefile: 'test:\n\ttest "$$(sh add.sh 2 3)" = 5\n', "add.sh": "echo $(($1 - $2))\n" },
  },
];

test.each(projects)("in a $kind project, init and a label give a passed pull request", async (example) => {
  const { kind, source, files, fails } = example;
  const project = localProject(files);
  const { written } = await project.json("init");
  const generated = Object.fromEntries(written.map((path: string) => [path, project.read(path)]));
  const gh = await startStandIn({ files: { ...files, ...generated } });
  onTestFinished(gh.close);
  const prompts: string[] = [];
  const model = await startScriptedModel(({ prompt }) => {
    prompts.push(prompt);
    return [{ tool: "Bash", input: { command: `sed -i 's/ - / + /' ${source}` } }, { text: "Done." }];
  });
  onTestFinished(model.close);
  const { ANTHROPIC_API_KEY, ...claude } = agentEnvironment("claude", model, scratchFolder());
  const tools = kind === "Python" ? { PATH: pathWith("claude", "pytest"), ...(await offlinePip()) } : {};
  const env = { ...claude, PATH: pathWith("claude"), npm_config_update_notifier: "false", ...tools };

  const alice = gh.as("alice");
  const issue = await alice.openIssue({ title: "Sums are wrong", body: "2 and 3 give -1." });
  const event = await alice.label(issue, "loop");
  const run = await runWorkflow(gh, { event, env, secrets: { ANTHROPIC_API_KEY: dummyKey } });

  expect(run.outputs, run.log).toMatchObject({ outcome: "passed", attempts: "1" });
  expect(gh.pulls).toMatchObject([{ base: "main", state: "open", draft: false }]);
  expect(gh.git("diff", "--name-only", "main", run.outputs.branch ?? "").trim()).toBe(source);
  expect(prompts.join("\n")).toContain(fails);
});

const surroundings: Record<string, string>[] = [
  { Makefile: "test:\n" },
  {
    "package.json": JSON.stringify({ scripts: { test: "vitest run" } }),
    "pnpm-lock.yaml": "",
    ".github/workflows/ci.yml": "name: Build and test\non: push\n",
    ".github/workflows/lint.yml": "name: Lint\non: pull_request\n",
  },
  { "package.json": JSON.stringify({ scripts: { test: "jest" }, packageManager: "yarn@4.9.1" }) },
  {
    "pom.xml": "<java.version>21</java.version>",
    Rakefile: "task :test\n",
    "global.json": '{"sdk":{"version":"10.0.100"}}',
  },
  {
    ".github/workflows/ci.yml": workflow({
      test: job(
        [
          "sudo apt-get install -y jq",
          { uses: "actions/setup-go@v6" },
          { uses: "actions/setup-dotnet@v5" },
          "go test ./...",
        ],
        {
          services: { db: { image: `postgres@sha256:${"0".repeat(64)}`, ports: [5432] } },
        },
      ),
    }),
  },
  { "test_add.py": "", "uv.lock": "", ".python-version": "3.12", ".nvmrc": "22", "rust-toolchain.toml": "" },
];

test.each(["init", "init --split", "init --app my-loop", "init --split --app my-loop"])(
  "what %s writes passes actionlint and zizmor",
  async (command) => {
    const config = fileURLToPath(new URL("zizmor.yml", import.meta.url));
    for (const files of surroundings) {
      const project = localProject(files);
      await project.cli(...command.split(" "));
      const env = { PATH: pathWith(), HOME: project.env.HOME };
      const lint = execa({ cwd: project.dir, env, extendEnv: false, all: true, reject: false });
      for (const { exitCode, all } of [
        await lint`${toolPath("actionlint")} -no-color ${workflowPath}`,
        await lint`${toolPath("zizmor")} --offline --strict-collection --config ${config} ${workflowPath}`,
      ]) {
        expect(exitCode, all).toBe(0);
      }
    }
  },
);
