import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as shlex from "shlex";
import { expect, onTestFinished, test } from "vitest";
import { ERASE } from "../../src/cli/progress/redraw.ts";
import { plainText } from "../../src/process/read-output.ts";
import { firstReleaseCli } from "../support/first-release.ts";
import { hostedProject } from "../support/hosted-project.ts";
import type { localProject } from "../support/local-project.ts";
import { loopedProject } from "../support/looped-project.ts";
import { dist, until, writeFiles } from "../support/scratch.ts";
import { FIX, WRONG } from "../support/scripted-agent.ts";
import { splitProject } from "../support/split-workflow.ts";
import { watchedRun } from "../support/watched-run.ts";

const WAIT = 'until [ -e "$HERE/go" ]; do sleep 0.02; done';
const recorded = (name: string) => fileURLToPath(new URL(`../agents/recorded/${name}.jsonl`, import.meta.url));

/** Starts the CLI on a terminal of 40 columns and 5 rows. */
function onTerminal({ dir, env }: ReturnType<typeof localProject>, ...args: string[]) {
  const command = `stty cols 40 rows 5; ${shlex.join([process.execPath, join(dist, "cli.js"), ...args])}`;
  const options = { cwd: dir, env: { ...env, TERM: "xterm", NO_COLOR: "1" } };
  const child = spawn("script", ["-qec", command, "/dev/null"], options);
  onTestFinished(() => void child.kill());
  let written = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (written += text));
  return { written: () => written, done: once(child, "close").then(() => plainText(written)) };
}

test("a short, narrow terminal shows the last lines that fit, above the status", async () => {
  const { project, agent } = loopedProject({ "*": `seq 9; echo ${"漢".repeat(30)}; ${WAIT}; ${FIX}` });
  const terminal = onTerminal(project, "run", "Fix");
  const frameWithLastLine = () =>
    terminal
      .written()
      .split(ERASE)
      .slice(0, -1)
      .find((frame) => frame.includes("漢"));
  await until(frameWithLastLine);
  writeFileSync(join(agent.folder, "go"), "");
  await terminal.done;

  expect(plainText(frameWithLastLine() ?? "").split("\n")).toEqual([
    "  │ 8",
    "  │ 9",
    `  │ ${"漢".repeat(17)}…`,
    expect.stringContaining("attempt 1/3"),
  ]);
});

test("a terminal gets a transcript of what the first release stored", async () => {
  const { project } = loopedProject({}, { agent: { command: undefined, provider: "claude" }, sandbox: "off" });
  writeFiles(project.bin, { claude: `#!/bin/sh\ncat ${recorded("claude-fixed")}; ${FIX}` });
  const options = { cwd: project.dir, env: project.env, stdio: "ignore" } as const;
  execFileSync(process.execPath, [firstReleaseCli(), "run", "Fix"], options);
  expect(await onTerminal(project, "log", "1", "agent").done).toBe("→ Bash echo hi > a.txt\n│ Fixed it.\n");
});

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

test("with two tasks running, a follower takes the one last started, or the one that is named", async () => {
  const say = 'grep -o "Paint it [a-z]*" "$LOOP_DIR/prompt.md" | head -1';
  const { project, agent } = loopedProject({ "*": `${say}; ${WAIT}; ${FIX}` });
  const red = watchedRun(project, "run", "Paint it red");
  await red.shows("│ Paint it red");
  const blue = watchedRun(project, "run", "Paint it blue");
  await blue.shows("│ Paint it blue");

  const unnamed = watchedRun(project, "log", "-f");
  const named = watchedRun(project, "log", "-f", "--task", "local-paint-it-red");
  await Promise.all([unnamed.shows("│ Paint it"), named.shows("│ Paint it")]);
  writeFileSync(join(agent.folder, "go"), "");

  expect((await unnamed.done).stdout.match(/│ .*/g)).toEqual(["│ Paint it blue"]);
  expect((await named.done).stdout.match(/│ .*/g)).toEqual(["│ Paint it red"]);
  await Promise.all([red.done, blue.done]);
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

  expect(await onTerminal(project, "log", "1", "agent").done).toBe(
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
