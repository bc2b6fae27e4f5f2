import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as shlex from "shlex";
import { expect, test } from "vitest";
import { plainText } from "../../src/process/read-output.ts";
import { hostedProject } from "../support/hosted-project.ts";
import type { localProject } from "../support/local-project.ts";
import { loopedProject } from "../support/looped-project.ts";
import { dist, writeFiles } from "../support/scratch.ts";
import { FIX, WRONG } from "../support/scripted-agent.ts";
import { splitProject } from "../support/split-workflow.ts";
import { watchedRun } from "../support/watched-run.ts";

const WAIT = 'until [ -e "$HERE/go" ]; do sleep 0.02; done';
const recorded = (name: string) => fileURLToPath(new URL(`../agents/recorded/${name}.jsonl`, import.meta.url));

/** What the CLI writes to a terminal. */
function onTerminal({ dir, env }: ReturnType<typeof localProject>, ...args: string[]): string {
  const command = shlex.join([process.execPath, join(dist, "cli.js"), ...args]);
  const options = { cwd: dir, env: { ...env, TERM: "xterm" }, encoding: "utf8" } as const;
  return execFileSync("script", ["-qec", command, "/dev/null"], options);
}

test("a follower of a quiet run in place goes on across attempts, and the run itself shows no activity", async () => {
  const { project, agent } = loopedProject({ "1.1": `echo first; ${WAIT}; ${WRONG}`, "1.2": `echo second; ${FIX}` });
  const run = watchedRun(project, "run", "Fix", "--quiet", "--in-place");
  await run.shows("Round 1");
  const follower = watchedRun(project, "log", "-f");
  await follower.shows("│ first");
  writeFileSync(join(agent.folder, "go"), "");

  expect((await follower.done).stdout).toMatch(/Attempt 1.*│ first.*Attempt 2.*│ second.*has ended: PASSED/s);
  expect((await run.done).stderr).not.toContain("│");
  const afterwards = await project.cli("log", "-f");
  expect(afterwards.stdout).toContain("== 1.2 agent\nsecond");
  expect(afterwards.stderr).toContain("local-fix is not running");
});

test("a follower says when the run is killed, and the next one does not show that run's feed", async () => {
  const { project, agent } = loopedProject({ "1.1": `echo first; ${WAIT}`, "*": `echo second; ${WAIT}; ${FIX}` });
  const run = watchedRun(project, "run", "Fix");
  await run.shows("│ first");
  const follower = watchedRun(project, "log", "-f");
  await follower.shows("│ first");
  run.child.kill("SIGKILL");
  expect((await follower.done).stdout).toContain('To continue, run "untilgreen resume --task local-fix"');

  const resumed = watchedRun(project, "resume");
  await resumed.shows("│ second");
  const next = watchedRun(project, "log", "-f");
  await next.shows("│ second");
  writeFileSync(join(agent.folder, "go"), "");
  expect((await next.done).stdout).not.toContain("│ first");
  await resumed.done;
});

test.each([["--json"], ["1"]])("--follow refuses %s", async (argument) => {
  const result = await loopedProject({}).project.cli("log", "--follow", argument);
  expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(/--follow .* leave/) });
});

test("a flood and an endless line are bounded, the reviewer is shown, and a held-out check is not", async () => {
  const flood = "seq 3000000; head -c 50000000 /dev/zero | tr '\\0' x; echo; echo Done";
  const loop = {
    checks: { test: "./test.sh", hidden: { run: "cat hidden/words", held_out: ["hidden/**"] } },
    review: { agent: { command: "sh review.sh" } },
  };
  const files = {
    "hidden/words": "THE-ANSWER\n",
    "review.sh": `cat hidden/words; echo '{"approved": true, "issues": []}'`,
  };
  const { stderr, outcome } = await loopedProject({ "*": `${flood}; ${FIX}` }, loop, files).run();
  expect(outcome, stderr.slice(-1000)).toBe("passed");
  expect(stderr.length).toBeLessThan(20_000);
  expect(stderr).toMatch(/left out; .*untilgreen log 1\.1 agent --task local-make-it-forty-two.*│ Done\n/s);
  expect(stderr).toMatch(/review by sh:.*│ \{"approved"/s);
  expect(stderr).not.toContain("THE-ANSWER");
});

test("a terminal gets the transcript of a refused agent and its fallback, and a pipe the raw log", async () => {
  const loop = { agent: { command: undefined, provider: "codex", fallback: [{ provider: "claude" }] } };
  const { project, run } = loopedProject({}, loop);
  const toolResult = `printf '{"type":"user","result":"%020000d"}\\n' 0`;
  writeFiles(project.bin, {
    codex: `#!/bin/sh\necho '{"type":"error","message":"unexpected status 401"}'; exit 1`,
    claude: `#!/bin/sh\n${toolResult}; cat ${recorded("claude-fixed")}; ${toolResult}; ${FIX}`,
  });
  await run("--sandbox", "off");

  expect(plainText(onTerminal(project, "log", "1", "agent"))).toBe(
    "! unexpected status 401\n→ Bash echo hi > a.txt\n│ Fixed it.\n",
  );
  expect((await project.cli("log", "1", "agent")).stdout).toMatch(/^\{"type":"error"/);
});

test("a job's log has the activity in the attempt's group, and it costs no request", async () => {
  const steps = { "*": `for n in 1 2 3; do echo "main.go:$n:1: ##[error]no"; sleep 0.15; done; ${FIX}` };
  const [loud, quiet] = await Promise.all([hostedProject(steps), hostedProject({ "*": FIX })]);
  const [{ log }] = await Promise.all([loud.label(), quiet.label()]);
  expect(log).toMatch(/::group::Attempt 1.*\n {2}│ main\.go:\u200b1:\u200b1:\u200b ##\u200b\[error\]no\n/);
  expect(loud.gh.requests.length).toBe(quiet.gh.requests.length);
});

test("the input quiet keeps the activity out of a job's log", async () => {
  const { label } = await hostedProject({ "*": `echo Working; ${FIX}` }, { inputs: { quiet: "true" } });
  const { log, outputs } = await label();
  expect(outputs.outcome).toBe("passed");
  expect(log).not.toContain("Working");
});

test("in split jobs, the work job shows the activity, and the ledger gets its transcript", async () => {
  const { label, gh } = await splitProject({ "*": `echo Working; ${FIX}` });
  expect((await label()).work?.log).toContain("  │ Working\n");
  expect(gh.git("show", "refs/untilgreen/tasks/issue-1:attempts/1.1/agent.txt")).toContain("│ Working");
});
