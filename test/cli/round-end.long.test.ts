import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { loopedProject } from "../support/looped-project.ts";
import { dist } from "../support/scratch.ts";
import { FIX, WRONG } from "../support/scripted-agent.ts";

const OFF = { sandbox: "off" };
type Project = ReturnType<typeof loopedProject>["project"];

/** Runs a command line in a shell, as a person who pastes it would. */
function shellOf({ bin, dir, env }: Project, cwd = dir) {
  symlinkSync(join(dist, "cli.js"), join(bin, "untilgreen"));
  return (line: string) => spawnSync("sh", ["-c", line], { cwd, env, encoding: "utf8" });
}

function commandFor(purpose: string, { stderr }: { stderr: string }): string {
  const line = stderr.split("\n").find((other) => other.startsWith(purpose));
  if (!line) throw new Error(`no line begins with "${purpose}":\n${stderr}`);
  return line.slice(line.indexOf(": ") + 2);
}

test("the printed commands lead from a question to a merge, with -C and an odd base branch", () => {
  const steps = {
    "1.1": "seq -f 'Option %g, at some length?' 200 > $LOOP_DIR/blocked.md",
    "2.1": `${WRONG}; echo '{"cost_usd":3}' > $LOOP_DIR/usage.json`,
    "*": `${FIX}; echo '{"cost_usd":1}' > $LOOP_DIR/usage.json; echo "Used $MY_TOKEN-of-mine" > $LOOP_DIR/summary.md`,
  };
  const env = { MY_TOKEN: "a-long-secret-value" };
  const { project } = loopedProject(steps, { ...OFF, human_gate: true }, {}, { env });
  project.git("switch", "-c", "it's$(odd);x");
  const sh = shellOf(project, dirname(project.dir));

  const asked = sh("untilgreen run Fix -C project --no-switch");
  expect(asked.stderr).toMatch(/The agent asks:\n {2}│ Option 1, .*│ Option 200, at some length\?\n/s);
  const spent = sh(`${commandFor("To answer", asked)} --budget-usd 2`);
  expect(spent.stdout).toMatch(/^OVER_BUDGET .*\n$/);
  expect(sh(commandFor("To read the logs", spent)).stdout).toContain("got wrong 2.1");
  const held = sh(commandFor("To go on", spent));
  expect(held.stderr).toContain(
    "1 file:\n  M answer.txt\n\nThe agent's summary (its own claim, unchecked):\n  │ Used ",
  );
  expect(held.stderr).not.toContain(env.MY_TOKEN);
  const passed = sh(commandFor("To accept this", held));
  expect(passed.stderr).toContain("Proven by");
  expect(sh(commandFor("To merge", passed)).status).toBe(0);
  expect(project.git("show", "it's$(odd);x:answer.txt")).toBe("42");
  expect([asked, spent, held, passed].map(({ stderr }) => stderr).join()).not.toMatch(/ \/loop\b/);
});

test.each<[string, (project: Project) => unknown]>([
  ["a detached HEAD", ({ git }) => git("switch", "--detach")],
  ["a tag with the branch's name", ({ git }) => git("tag", "loop/make-it-forty-two")],
  ["main in another work tree", ({ git }) => [git("switch", "--detach"), git("worktree", "add", "../a b", "main")]],
])("the command merges into main despite %s", async (_, prepare) => {
  const { project, run } = loopedProject({ "*": FIX }, OFF);
  prepare(project);
  expect(shellOf(project)(commandFor("To merge", await run())).status).toBe(0);
  expect(project.git("show", "main:answer.txt")).toBe("42");
});

test("the files that a rebase brought are not listed as the task's", async () => {
  const { project, run } = loopedProject({ "1.1": WRONG, "*": FIX }, OFF);
  await run("--max-attempts", "1", "--no-switch");
  project.write({ "new-on-main": "" });
  project.commitAll();
  project.git("rebase", "main", "loop/make-it-forty-two");
  expect((await project.cli("resume")).stderr).toContain("changed 1 file:\n  M answer.txt");
});

test("a later run says which task it builds on, and how to start from the base", async () => {
  const { project } = loopedProject({ "*": `${FIX}; touch $$` }, OFF);
  expect((await project.cli("run", "One")).stderr).not.toContain("builds on");
  expect((await project.cli("run", "Two")).stderr).toContain("builds on loop/one");
  const third = await project.cli("run", "Three");
  expect(third.stderr).toContain("builds on loop/two");
  shellOf(project)(commandFor("  this task builds on", third));
  expect(project.git("branch", "--show-current")).toBe("main");
});
