import { expect, test } from "vitest";
import { hideVariables } from "../../src/agents/hidden-variables.ts";
import { localProject } from "../support/local-project.ts";

test("untilgreen check gives a hidden variable back to the checks, unless it is one that no check may see", async () => {
  const variables = { GITHUB_SHA: "abc123", GEMINI_API_KEY: "dummy" };
  const env = hideVariables(variables, Object.keys(variables)) as Record<string, string>;
  const loop = { checks: { show: 'echo "saw [$GITHUB_SHA] [$GEMINI_API_KEY]"; false' } };

  const { stdout } = await localProject({ ".github/loops/fix.yml": JSON.stringify(loop) }, { env }).cli("check");

  expect(stdout).toContain("saw [abc123] []");
});
