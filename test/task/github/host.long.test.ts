import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hostedProject } from "../../support/hosted-project.ts";
import { until } from "../../support/scratch.ts";
import { FIX } from "../../support/scripted-agent.ts";

const WAIT = 'touch "$HERE/started"; until [ -e "$HERE/go" ]; do sleep 0.1; done';

test("a push during a round is verified under that round's loop, whatever happens to the one on main", async () => {
  const { gh, alice, agent, label, start, gate } = await hostedProject({ "1.1": FIX, "2.1": `touch more; ${WAIT}` });
  await label();
  const job = await start(await alice.comment(2, "/loop Add some more"));
  await until(() => existsSync(join(agent.folder, "started")));
  await alice.push(gh.pulls[0].head, { "mine.txt": "mine" });
  await alice.push("main", { ".github/loops/fix.yml": "nonsense: [" });
  writeFileSync(join(agent.folder, "go"), "");
  const { outputs, log } = await job.done;
  expect(outputs.outcome, log).toBe("passed");
  expect(gate()?.state).toBe("success");
});

test("a round that is resumed after main has moved does not pass with no change", async () => {
  const files = { "answer.txt": "42\n" };
  const { alice, agent, issue, start, run } = await hostedProject({ "1.1": WAIT, "*": "true" }, { files });
  const event = await alice.label(issue, "loop");
  const job = await start(event);
  await until(() => existsSync(join(agent.folder, "started")));
  job.kill("SIGTERM");
  await job.done;
  await alice.push("main", { "other.txt": "new\n" });
  const { outputs, log } = await run(event);
  expect(outputs.outcome, log).toBe("no_change");
});

test("a password that is a word of the branch's name does not break the link to open the pull request", async () => {
  const { gh, label, statusComments } = await hostedProject({ "*": FIX });
  gh.settings.actionsMayCreatePulls = false;
  await label({ env: { DB_PASSWORD: "answer-is" } });
  expect(statusComments()[0].body).toContain("/compare/main...loop/1-the-answer-is-off-by-one?expand=1");
});
