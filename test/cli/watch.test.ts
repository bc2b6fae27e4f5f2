import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loopedProject } from "../support/looped-project.ts";
import { FIX } from "../support/scripted-agent.ts";
import { watchedRun } from "../support/watched-run.ts";

test("a pipe and a follower that lacks the secret see the agent's masked output while it runs", async () => {
  const script = `printf 'Working\\nkey: dummy-dep'; echo '::error::no' >&2
    until [ -e "$HERE/go" ]; do sleep 0.02; done; printf 'loy-secret\\n'; ${FIX}`;
  const env = { DEPLOY_TOKEN: "dummy-deploy-secret" };
  const { project, agent } = loopedProject({ "*": script }, {}, {}, { env });
  const run = watchedRun(project, "run", "Fix", "--verbose");
  await run.shows("  │ Working\n");
  Object.assign(project.env, { DEPLOY_TOKEN: "" });
  const follower = watchedRun(project, "log", "--follow");
  await follower.shows("  │ Working\n");
  writeFileSync(join(agent.folder, "go"), "");

  const [ran, followed] = await Promise.all([run.done, follower.done]);
  expect(ran.stdout).toBe("PASSED after 1 attempt: all required checks passed\n");
  expect(ran.stderr).toContain("  │ key: ***\n");
  expect(ran.stderr).toContain("  │ ::error::no\n");
  expect(ran.stderr).not.toContain("agent-activity");
  expect(followed.stdout).toContain("  │ key: ***\n");
  expect(followed.stdout).toMatch(/The round has ended: PASSED after 1 attempt.*\n$/);
  expect(followed.exitCode).toBe(0);
});
