import { expect, test } from "vitest";
import { trustingWorkspace } from "../../src/action/checkout.ts";
import { PROVIDERS } from "../../src/model/loop.ts";
import { localProject } from "../support/local-project.ts";
import { models, scripted, shellCall } from "./agents-bed.ts";

// Agent CLIs filter their shell's environment, so each could drop the setting that the action passes to git.
test.each(PROVIDERS)("the git in %s's shell accepts a workspace that another user owns", async (provider) => {
  const command = "GIT_TEST_ASSUME_DIFFERENT_OWNER=1 git status && touch fixed";
  const { env } = await scripted(provider, [shellCall(provider, command), { text: "Done." }]);
  const agent = { provider, model: models[provider], price: { input: 2, output: 10 } };
  const loop = { agent, checks: "test -f fixed", limits: { attempts: 1 }, sandbox: "off" };
  const project = localProject({ ".github/loops/fix.yml": JSON.stringify(loop) }, { env });
  Object.assign(project.env, trustingWorkspace({ GITHUB_WORKSPACE: project.dir }, "."));

  const result = await project.json("run", "--in-place");

  expect(result, result.stderr).toMatchObject({ outcome: "passed", attempts: 1 });
});
