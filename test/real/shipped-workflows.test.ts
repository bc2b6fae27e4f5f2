import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "./scratch-folder.ts";
import { shippedWorkflows } from "./shipped-workflows.ts";
import { pathWith, toolPath } from "./tools.ts";

const linters = {
  actionlint: ["-no-color"],
  zizmor: ["--offline", "--strict-collection", "--config", fileURLToPath(new URL("zizmor.yml", import.meta.url))],
};

function lint(linter: keyof typeof linters, workflow: string) {
  const cwd = scratchFolder();
  const file = ".github/workflows/workflow.yml";
  mkdirSync(join(cwd, file, ".."), { recursive: true });
  writeFileSync(join(cwd, file), workflow);
  const env = { PATH: pathWith(), HOME: cwd };
  return execa(toolPath(linter), [...linters[linter], file], { cwd, env, extendEnv: false, all: true, reject: false });
}

const injectable = `
on: issues
permissions: {}
jobs:
  greet:
    runs-on: ubuntu-latest
    steps:
      - run: echo "\${{ github.event.issue.title }}"
`;

describe.each(["actionlint", "zizmor"] as const)("%s", (linter) => {
  test.each(shippedWorkflows())("accepts the workflow in $source", async ({ read }) => {
    const { exitCode, all } = await lint(linter, read());
    expect(exitCode, all).toBe(0);
  });

  test("as set up here, refuses a workflow that pastes an issue's title into a shell", async () => {
    const { exitCode, all } = await lint(linter, injectable);
    expect(all).toContain("github.event.issue.title");
    expect(exitCode).not.toBe(0);
  });
});
