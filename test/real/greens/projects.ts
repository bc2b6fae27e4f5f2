import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type Files, scratchFolder } from "../../support/scratch.ts";

/** A project whose `sum` subtracts, so that one of its tests fails. */
export interface Project {
  files: () => Files;
  setup?: string;
  check: string;
  junit?: string;
}

const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

function tarball(name: string, code: string): Buffer {
  const files = { "package/package.json": json({ name, version: "1.0.0" }), "package/index.js": code };
  return execFileSync("tar", ["-czf", "-", "-C", scratchFolder(files), "package"]);
}

const sumTests = (from: string) => `const { test } = require("node:test");
const same = require("same");
const { sum } = require("${from}");
test("adds zero", () => same(sum(2, 0), 2));
test("adds two numbers", () => same(sum(2, 3), 5));
`;
const devDependencies = { same: "file:vendor/same.tgz" };

export const nodeTest: Project = {
  setup: "npm ci",
  check: "npm test",
  files: () => ({
    ".gitignore": ".env\nnode_modules/\ndist/\ncoverage/\n",
    "package.json": json({
      name: "sums",
      version: "1.0.0",
      scripts: { test: "node --test --test-reporter=tap", build: "mkdir -p dist && cp src/*.js dist" },
      devDependencies,
    }),
    "package-lock.json": json({
      name: "sums",
      lockfileVersion: 3,
      packages: {
        "": { name: "sums", version: "1.0.0", devDependencies },
        "node_modules/same": { version: "1.0.0", resolved: devDependencies.same, dev: true },
      },
    }),
    "vendor/same.tgz": tarball("same", 'module.exports = require("node:assert").strictEqual;\n'),
    "vendor/plus.tgz": tarball("plus", "module.exports = (a, b) => a + b;\n"),
    "src/sum.js": "exports.sum = (a, b) => a - b;\n",
    "test/sum.test.js": sumTests("../src/sum"),
  }),
};

/** Its tests run the output of a build. */
export const builtNodeTest: Project = {
  ...withFiles(nodeTest, { "test/sum.test.js": sumTests("../dist/sum") }),
  setup: "npm ci && npm run build",
};

export const madeNodeTest: Project = {
  ...withFiles(nodeTest, {
    Makefile: ".PHONY: test\ntest:\n\t./ci/run.sh\n",
    "ci/run.sh": '#!/bin/sh\n. "$(dirname "$0")/options"\nnode --test $OPTIONS\n',
    "ci/options": "OPTIONS=\n",
  }),
  check: "make test",
};

const installedVitest = fileURLToPath(new URL("../../../node_modules/vitest", import.meta.url));

export const vitest: Project = {
  // With no network, the vitest that runs this suite is linked in.
  setup: `mkdir -p node_modules/.bin && ln -sfn "${installedVitest}" node_modules/vitest && ln -sf ../vitest/vitest.mjs node_modules/.bin/vitest`,
  check: "npm test",
  files: () => ({
    ".gitignore": ".env\nnode_modules/\n",
    "package.json": json({ name: "sums", type: "module", scripts: { test: "vitest run" } }),
    "src/sum.js": "export const sum = (a, b) => a - b;\n",
    "src/sum.test.js": `import { expect, test } from "vitest";
import { sum } from "./sum.js";
test("adds zero", () => expect(sum(2, 0)).toBe(2));
test("adds two numbers", () => expect(sum(2, 3)).toMatchSnapshot());
`,
    "src/__snapshots__/sum.test.js.snap":
      "// Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html\n\nexports[`adds two numbers 1`] = `5`;\n",
  }),
};

export const pytest: Project = {
  check: "python -m pytest -q --junitxml=reports/junit.xml",
  junit: "reports/junit.xml",
  files: () => ({
    ".gitignore": ".env\n__pycache__/\nreports/\n",
    "pyproject.toml": '[project]\nname = "sums"\nversion = "1.0.0"\ndependencies = []\n',
    "sums.py": "def add(a, b):\n    return a - b\n",
    "tests/test_sums.py": `from sums import add

def test_zero():
    assert add(2, 0) == 2

def test_two_numbers():
    assert add(2, 3) == 5
`,
  }),
};

export function withFiles(project: Project, more: Files): Project {
  return { ...project, files: () => ({ ...project.files(), ...more }) };
}
