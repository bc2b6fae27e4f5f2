import { expect, test } from "vitest";
import { filesOnDisk } from "../../src/cli/files-on-disk.ts";
import { loadLoop } from "../../src/config/load-loop.ts";
import { findTools } from "../../src/task/find-tools.ts";
import { hostedProject } from "../support/hosted-project.ts";
import { barePath, scratchFolder } from "../support/scratch.ts";
import { FIX } from "../support/scripted-agent.ts";

const TOKEN = "dummy-token-that-is-never-shown";

test.each([
  { place: "a job that can write", variable: "INPUT_TOKEN", inJob: true, holdsWriteToken: true, isWarned: true },
  { place: "the work job", variable: "INPUT_TOKEN", inJob: true, holdsWriteToken: false, isWarned: false },
  { place: "a person's machine", variable: "GH_TOKEN", inJob: false, holdsWriteToken: false, isWarned: true },
])("a model key that is the token of $place gets a warning: $isWarned", async (row) => {
  const cwd = scratchFolder();
  const settings = { agentCommand: "true", checks: ["true"], sandbox: "off" as const };
  const loop = await loadLoop(filesOnDisk(cwd), settings);
  const env = { PATH: barePath(cwd), HOME: cwd, COPILOT_GITHUB_TOKEN: TOKEN, [row.variable]: TOKEN };
  const machine = { env, cwd, holdsWriteToken: row.holdsWriteToken, installInto: row.inJob ? cwd : undefined };

  const { warning } = await findTools(loop, "work", machine);

  expect(warning).toEqual(row.isWarned ? expect.stringContaining("the model key COPILOT_GITHUB_TOKEN") : undefined);
});

test("the action gives it as a warning of the runner's, and the round goes on", async () => {
  const { gh, label } = await hostedProject({ "*": FIX });
  const token = gh.actionsToken();

  const { log, outputs } = await label({ inputs: { token }, env: { COPILOT_GITHUB_TOKEN: token } });

  expect(log).toMatch(/^::warning::.*can read a GitHub token.*untilgreen init --split/m);
  expect(outputs.outcome).toBe("passed");
});
