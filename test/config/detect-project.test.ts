import { expect, it } from "vitest";
import { detectProject } from "../../src/config/detect-project.ts";
import { loadLoop } from "../../src/config/load-loop.ts";
import { type Contents, projectOf } from "./project-of.ts";

const node = (fields: object = {}) => ({
  "package.json": JSON.stringify({ scripts: { test: "tape" }, devDependencies: { tape: "5" }, ...fields }),
});

it.each<[string, Contents, string?, string?]>([
  ["npm with a lockfile", { ...node(), "package-lock.json": "" }, "npm test", "npm ci"],
  ["npm without one", node(), "npm test", "npm install --no-package-lock"],
  ["npm with no dependencies", node({ devDependencies: undefined }), "npm test"],
  ["pnpm", { ...node(), "pnpm-lock.yaml": "" }, "pnpm test", "pnpm install --frozen-lockfile"],
  ["a declared pnpm", node({ packageManager: "pnpm@9.0.0" }), "pnpm test", "pnpm install --no-lockfile"],
  ["Yarn 1", { ...node(), "yarn.lock": "" }, "yarn test", "yarn install --frozen-lockfile"],
  ["Yarn 4", { ...node({ packageManager: "yarn@4.1.0" }), "yarn.lock": "" }, "yarn test", "yarn install --immutable"],
  ["Bun", { ...node(), "bun.lock": "" }, "bun run test", "bun install --frozen-lockfile"],
  ["nothing in npm's placeholder", node({ scripts: { test: 'echo "Error: no test specified" && exit 1' } })],
  ["make test", { Makefile: "check:\n\ta\nall test: b\n" }, "make test"],
  ["make check", { Makefile: "test := 1\ncheck:\n\ta\n" }, "make check"],
  ["nothing in a Makefile without those targets", { Makefile: ".PHONY: test\nunit-test:\n\techo test: a\n" }],
  ["pytest by its settings", { "pyproject.toml": "[tool.pytest.ini_options]" }, "pytest"],
  ["pytest by its tests", { "tests/test_a.py": "" }, "pytest"],
  ["pytest by tests a folder down", { "tests/unit/test_a.py": "" }, "pytest"],
  ["go beside a Python test", { "go.mod": "", "test/test_a.py": "" }, "go test ./..."],
  ["cargo beside a Python fixture", { "Cargo.toml": "", "tests/fixtures/test_a.py": "" }, "cargo test"],
  ["go", { "go.mod": "" }, "go test ./..."],
  ["cargo", { "Cargo.toml": "" }, "cargo test"],
])("detects %s", async (_, contents, test, setup) => {
  expect(await detectProject(projectOf(contents))).toEqual(test && { test, setup });
});

it("says so when package.json is broken", async () => {
  await expect(detectProject(projectOf({ "package.json": "{" }))).rejects.toThrow("package.json: not a valid JSON");
});

it("detects setup only along with the checks", async () => {
  expect((await loadLoop(projectOf(node()), {})).setup).toBe("npm install --no-package-lock");
  expect((await loadLoop(projectOf(node()), { checks: ["npm test"] })).setup).toBeUndefined();
});
