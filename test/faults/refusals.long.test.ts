import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hostedProject } from "../support/hosted-project.ts";
import { scratchFolder } from "../support/scratch.ts";
import { FIX, WRONG } from "../support/scripted-agent.ts";

const WORK = "refs/untilgreen/work/issue-1";

test("keeps the commits on GitHub when a ruleset refuses the branch, and publishes them once it is lifted", async () => {
  const { gh, agent, alice, label, run, statusComments } = await hostedProject({ "1.1": WRONG, "1.2": FIX });
  gh.settings.rulesets.push({ rule: "creation", branches: "loop/*" });
  const job = await label();
  expect(job, job.log).toMatchObject({ exitCode: 1, outputs: { outcome: "publish_error" } });
  for (const text of [job.log, statusComments()[0].body]) expect(text).toMatch(new RegExp(`GH013.*${WORK}`));
  expect(gh.git("show", `${WORK}:answer.txt`)).toBe("42");

  gh.settings.rulesets.length = 0;
  await run(await alice.dispatch("untilgreen.yml", { number: "1" }));
  expect([gh.pulls[0].headSha, agent.runs()]).toEqual([gh.git("rev-parse", WORK), ["1.1", "1.2"]]);
});

test("names a bundle of the commits when every ref is refused in the middle of a round", async () => {
  const { gh, agent, label, statusComments } = await hostedProject({ "1.1": WRONG, "1.2": `${FIX}; touch $HERE/shut` });
  const hook = `#!/bin/sh\n[ ! -e ${agent.folder}/shut ] || { echo "The repository is read-only."; exit 1; }\n`;
  writeFileSync(join(gh.bareDir, "hooks/pre-receive"), hook, { mode: 0o755 });
  const job = await label();
  expect(job, job.log).toMatchObject({ exitCode: 1, outputs: { outcome: "publish_error" } });
  expect(job.log).toContain("read-only");
  expect(statusComments()[0].body).toMatch(/^### ⚠️ GitHub refused.*git bundle/s);
  expect(statusComments()[0].body).not.toContain("The work is kept at");

  const bundle = /the commits are in (\S+\/temp\/\S+\.bundle)/.exec(job.log)?.[1] ?? job.log;
  const cwd = scratchFolder();
  const git = (...args: string[]) => execFileSync("git", args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();
  git("clone", gh.bareDir, ".");
  git("fetch", bundle, WORK);
  expect([git("show", "FETCH_HEAD:answer.txt"), git("show", "FETCH_HEAD~:answer.txt")]).toEqual(["42", "wrong 1.1"]);
});
