import { expect, test } from "vitest";
import { censusOf } from "../../src/guard/census.ts";
import { record } from "../checks/tools/recording.ts";
import { replay } from "../checks/tools/replay.ts";
import { installFolder } from "./tools.ts";

const packageOf = (name: string, total: number) => ({
  [`packages/${name}/package.json`]: JSON.stringify({
    name,
    version: "1.0.0",
    scripts: { test: "vitest run --globals" },
  }),
  [`packages/${name}/test/cart.test.js`]: `test("adds the tax", () => {
  expect({ total: ${total} }).toEqual({ total: 42 });
});
for (let n = 0; n < 9; n++) test("holds item " + n, () => {});
`,
});

const manifest = { name: "shop", private: true, workspaces: ["packages/*"] };
const files = { "package.json": JSON.stringify(manifest), ...packageOf("web", 1001), ...packageOf("api", 2002) };
const withLockfile = "npm install --offline --no-audit >/dev/null";
const turbo = {
  tools: ["turbo"],
  files: {
    "package.json": JSON.stringify({ ...manifest, packageManager: "npm@11.19.1" }),
    "turbo.json": '{"tasks": {"test": {}}}',
  },
  command: `${withLockfile}; turbo run test --continue --env-mode=loose`,
};
// nx runs only if it is installed in the project.
const withNx = `${withLockfile}; ln -s '${installFolder("nx")}/node_modules/nx' node_modules/`;
const nx = { tools: ["nx"], files: { "nx.json": "{}" }, command: `${withNx}; nx run-many -t test` };

test.for([
  ["npm", { command: "npm test --workspaces" }],
  [
    "pnpm",
    { tools: ["pnpm"], files: { "pnpm-workspace.yaml": "packages: [packages/*]" }, command: "pnpm -r --no-bail test" },
  ],
  ["turbo", turbo],
  ["turbo in colour", { ...turbo, env: { FORCE_COLOR: "1" } }],
  ["turbo on GitHub Actions", { ...turbo, env: { CI: "true", GITHUB_ACTIONS: "true" } }],
  ["nx", nx],
  ["nx, streaming", { ...nx, command: `${nx.command} --output-style=stream` }],
])("sums two packages, and places each failure in its own: %s", async ([, tool]) => {
  const quiet = {
    TURBO_TELEMETRY_DISABLED: "1",
    TURBO_NO_UPDATE_NOTIFIER: "1",
    NX_DAEMON: "false",
    NX_NO_CLOUD: "true",
  };
  const project = { ...tool, files: { ...files, ...tool.files }, env: { ...quiet, ...tool.env } };
  const recording = await record(project);
  const run = await replay(project, recording);
  expect(run.failures, recording.log).toBe(2);
  expect(censusOf(run.results?.suites)?.count).toBe(20);
  expect(run.excerpt).toContain('"total": 1001');
  expect(run.excerpt).toContain('"total": 2002');
  expect(run.findings?.map(({ path }) => path).sort()).toEqual([
    "packages/api/test/cart.test.js",
    "packages/web/test/cart.test.js",
  ]);
});
