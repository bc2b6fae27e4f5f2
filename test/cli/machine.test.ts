import { expect, test } from "vitest";
import { AS_WINDOWS } from "../support/as-windows.ts";
import { localProject } from "../support/local-project.ts";

test("on Windows a command says at once to use WSL, while --version and --help work", async () => {
  const project = localProject({ "a.txt": "a" }, { env: AS_WINDOWS });
  const stderr = "untilgreen: Windows is not supported; run untilgreen in WSL, or on Linux or macOS\n";
  expect(await project.cli("run", "Fix it")).toEqual({ exitCode: 2, stdout: "", stderr });
  expect(await project.cli("--version")).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/^\d+\./) });
  expect(await project.cli("run", "--help")).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("Usage") });
});

test("a repository that another user owns is not trusted", async () => {
  const project = localProject({ "a.txt": "a" });
  Object.assign(project.env, { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1", GITHUB_WORKSPACE: project.dir });
  const stderr = expect.stringMatching(/belongs to another user; .*safe\.directory/);
  expect(await project.cli("status")).toMatchObject({ exitCode: 2, stderr });
});
