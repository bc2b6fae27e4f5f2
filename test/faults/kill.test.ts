import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loopedProject } from "../support/looped-project.ts";
import { writeFiles } from "../support/scratch.ts";
import {
  arming,
  attemptsOf,
  COST,
  greenCommits,
  killPoints,
  type Point,
  sandboxAt,
  totalsOf,
  trappedTask,
} from "./kill-points.ts";

const totals = new Map<string, Record<string, number>>();
const flagsAt = (point: Point) => ["--sandbox", sandboxAt(point), ...(point.seed % 3 === 2 ? ["--in-place"] : [])];

async function runUntil(armed: string, flags: string[]) {
  const task = trappedTask();
  const { project, agent, run } = loopedProject({ "*": task.agent }, { limits: { attempts: 5 } }, task.files);
  writeFiles(task.folder, { armed });
  const { PATH } = project.env;
  project.env.PATH = `${task.bin}:${PATH}`;
  const { child, done } = project.start("run", "Make it forty-two", ...flags);
  const first = await task.killOnRequest(done, (signal) => child.kill(signal));
  project.env.PATH = PATH;
  return { task, project, agent, run: () => run(...flags), first };
}

async function killedAt(point: Point) {
  const flags = flagsAt(point);
  const whole = totals.get(String(flags)) ?? totalsOf((await runUntil("none\n", flags)).task);
  totals.set(String(flags), whole);
  const killed = await runUntil(arming(point, whole), flags);
  // A delay can outlast the task, and then the kill comes earlier.
  return killed.first.exitCode === 0 && point.share > 0.1 ? killedAt({ ...point, share: point.share - 0.1 }) : killed;
}

test.each(killPoints(["git", "agent", "delay", "check", "delay", "git", "delay", "delay"]))(
  "a local task loses nothing to SIGKILL at point $seed ($kind)",
  async (point) => {
    const { task, project, agent, run, first } = await killedAt(point);
    expect(first.exitCode, first.stderr).toBeNull();
    const result = project.ledgerRef() ? await project.json("resume") : await run();
    expect(result, result.stderr).toMatchObject({ outcome: "passed", exitCode: 0 });

    const ledger = project.ledger();
    const attempts = attemptsOf(ledger);
    const notes = project.git("show", `${project.ledgerRef()}:notes.md`);
    for (const id of task.finished()) {
      expect(project.git("show", `HEAD:work-${id}`)).toBe(id);
      expect(attempts.find((it) => it.id === id)).toMatchObject({ costUsd: COST, work: { summary: `Did ${id}` } });
      expect(notes).toContain(`note ${id}`);
    }
    expect(attempts.map(({ id }) => id)).toEqual(expect.arrayContaining(agent.runs()));
    for (const { id, costUsd } of attempts)
      expect(agent.runs().includes(id) ? [COST, null] : [null]).toContain(costUsd);
    for (const commit of new Set(greenCommits(ledger))) expect(project.git("show", `${commit}:answer.txt`)).toBe("42");
    expect([project.git("rev-parse", "HEAD"), project.git("status", "--porcelain")]).toEqual([ledger.head, ""]);
    const state = readdirSync(join(project.dir, ".git/untilgreen"), { recursive: true, encoding: "utf8" });
    expect(state.filter((name) => /(^|\.)lock$/.test(name))).toEqual([]);
    const copies = join(project.env.HOME, ".cache/untilgreen/workspaces");
    expect(existsSync(copies) ? readdirSync(copies) : []).toEqual([]);
    expect(readdirSync(project.env.TMPDIR).filter((name) => name.startsWith("untilgreen-"))).toEqual([]);
  },
);

test("keeps what both skills of a killed attempt spent, past git's stale locks and a half-written state file", async () => {
  const spend = (usd: number) => `echo '{"cost_usd":${usd}}' > $LOOP_DIR/usage.json`;
  const { project, run } = loopedProject(
    {
      "1.1": `if [ -e first ]; then ${spend(2)}; kill -9 $PPID; else touch first; ${spend(1)}; echo kept > $LOOP_DIR/notes.md; fi`,
      "*": `echo 42 > answer.txt; ${spend(0)}`,
    },
    { sandbox: "off", skills: ["one", "two"], limits: { task_usd: 100 } },
    { ".github/loops/skills/one.md": "Begin.", ".github/loops/skills/two.md": "Finish." },
  );
  await expect(run("--in-place")).rejects.toThrow("no result");
  const { id, branch } = project.ledger().task;
  writeFiles(join(project.dir, ".git"), {
    "index.lock": "",
    "HEAD.lock": "",
    [`refs/heads/${branch}.lock`]: "",
    [`${project.ledgerRef()}.lock`]: "",
    [`untilgreen/exposure-${id}.json`]: '{"exposed":[[17',
  });
  expect(await project.json("resume")).toMatchObject({ outcome: "passed", attempts: 2, cost_usd: 3 });
  expect(project.git("show", `${project.ledgerRef()}:notes.md`)).toBe("kept");
});
