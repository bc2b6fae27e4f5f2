import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loopedProject } from "../../support/looped-project.ts";
import { PAUSE, pausedRun } from "../../support/paused-run.ts";
import { sampleLedgers, storeTasks } from "../../support/sample-tasks.ts";
import { FIX, WRONG } from "../../support/scripted-agent.ts";

function bedWith(steps: Record<string, string> = { "*": FIX }, files = {}) {
  const bed = loopedProject(steps, { limits: { attempts: 1 }, sandbox: "off" }, files);
  const { project } = bed;
  const refs = () => project.git("for-each-ref");
  return {
    ...bed,
    refs,
    shell: (command: string) => execSync(command, { cwd: project.dir, env: project.env, stdio: "pipe" }),
    async expectRefusal(cause: string | RegExp, ...flags: string[]) {
      const before = refs();
      const { exitCode, stderr } = await project.cli("discard", ...flags);
      expect(stderr).toMatch(cause);
      expect(exitCode).toBe(2);
      expect(refs()).toBe(before);
    },
  };
}

test("a person's commits need --force, even once a round has taken them in, unless another branch has them", async () => {
  const { project, expectRefusal, shell, refs } = bedWith({ "1.1": WRONG, "*": FIX });
  project.write({ "dirty.txt": "" });
  await project.cli("run", "Fix", "--allow-dirty");
  await expectRefusal(/1 commit that its agents did not make.*Uncommitted changes.*--force/);
  project.write({ "mine.txt": "" });
  project.commitAll("Mine");
  await project.cli("resume");
  await expectRefusal(/2 commits that its agents did not make.*Mine/);

  const before = refs();
  shell((await project.json("discard", "--force")).undo);
  expect(refs()).toBe(before);
  project.git("merge", "loop/fix");
  expect((await project.cli("discard")).stdout).toMatch(/^Discarded local-fix and its branch loop\/fix .*git branch/s);
});

test("a running task is refused, and a killed attempt's files come back with the task", async () => {
  const bed = bedWith(
    { "1.1": `${FIX}; echo paid > new.txt; ${PAUSE}`, "*": ":" },
    { ".gitignore": ".env", ".env": "KEY=1" },
  );
  const { project, expectRefusal, shell } = bed;
  const { kill } = await pausedRun(bed, "run", "Fix");
  expect((await project.cli("list")).stdout).toMatch(/local-fix +running/);
  await expectRefusal("local-fix is running", "--force");
  await kill();
  expect((await project.cli("list")).stdout).toMatch(/local-fix +interrupted/);

  const { stdout } = await project.cli("discard");
  shell(stdout.trim().split("\n").at(-1) ?? "");
  const commit = /killed attempt are in the commit (\w+)/.exec(stdout)?.[1];
  expect(project.git("diff", "--name-only", "main", `${commit}`)).toBe("answer.txt\nnew.txt");
  expect(project.git("for-each-ref", "--format=%(objectname)", "refs/untilgreen/kept")).toContain(commit);
});

test("after a kill in place, no file in the checkout is lost, not even one that was set aside", async () => {
  const bed = bedWith({ "*": `${FIX}; ${PAUSE}` }, { ".gitignore": ".env" });
  const { project } = bed;
  await (await pausedRun(bed, "run", "Fix", "--in-place")).kill();
  project.write({ ".git/untilgreen/aside/journal.json": '[".env"]', ".git/untilgreen/aside/0": "KEY=1" });
  expect((await project.cli("discard")).stdout).toContain("You are now on main.");
  expect(project.read("answer.txt")).toBe("42\n");
  expect(project.read(".env")).toBe("KEY=1");
  expect(existsSync(join(project.dir, ".git/untilgreen/exposure-local-fix.json"))).toBe(false);
});

test("discard minds the checkout, the other work trees and the base", async () => {
  const { project, expectRefusal, shell } = bedWith();
  const place = () => project.git("rev-parse", "--abbrev-ref", "HEAD");
  project.git("switch", "-c", "feature");
  await project.cli("run", "Fix");
  project.write({ "answer.txt": "mine" });
  await expectRefusal(/would not leave loop\/fix .*answer.txt/, "--force");
  expect(project.read("answer.txt")).toBe("mine");
  project.git("restore", ".");
  project.git("bisect", "start");
  await expectRefusal("a bisect is in progress");
  project.git("bisect", "reset");

  project.git("worktree", "add", "../other", "feature");
  await expectRefusal("loop/fix is checked out in", "-C", "../other", "--task", "loop/fix");
  const { undo } = await project.json("discard");
  expect(place()).toBe("HEAD");
  expect(project.git("rev-parse", "HEAD")).toBe(project.git("rev-parse", "feature"));

  shell(`${undo} && git switch loop/fix && git worktree remove ../other && git branch -D feature`);
  await project.cli("discard");
  expect(place()).toBe("main");

  shell(`${undo} && git branch -D loop/fix`);
  expect(await project.json("discard", "--task", "local-fix")).toMatchObject({ exitCode: 0, branch: null });
  expect(project.ledgerRef()).toBe("");
});

test("a task that began on a detached HEAD goes back there", async () => {
  const { project } = bedWith();
  project.git("switch", "--detach");
  project.git("commit", "--allow-empty", "-m", "On no branch");
  const start = project.git("rev-parse", "HEAD");
  await project.cli("run", "Fix");
  expect((await project.cli("discard")).stdout).toContain("a detached HEAD");
  expect(project.git("rev-parse", "HEAD")).toBe(start);
});

test("a branch that lacked the round's work gets it on resume, after it has been brought back", async () => {
  const bed = bedWith({ "1.1": `echo paid > new.txt; ${PAUSE}`, "*": FIX });
  const { project, shell } = bed;
  const { finish } = await pausedRun(bed, "run", "Fix");
  project.git("worktree", "add", "../other", "loop/fix");
  await finish();
  project.git("worktree", "remove", "../other");
  shell((await project.json("discard")).undo);
  expect((await project.json("resume")).outcome).toBe("passed");
  expect(project.git("show", "loop/fix:new.txt")).toBe("paid");
});

test("a damaged ledger needs --force, and a task from GitHub is refused", async () => {
  const { project, expectRefusal, shell, refs } = bedWith();
  await project.cli("run", "Fix");
  storeTasks(project.dir, [{ id: "local-fix", files: { "ledger.json": "{" } }, ...sampleLedgers(1)]);
  await expectRefusal("a task from GitHub", "--task", "issue-1", "--force");
  await expectRefusal("there is no task", "--task", "local-other");
  await expectRefusal(/cannot be read, so 1 commit .* may be yours/);
  const before = refs();
  const { undo } = await project.json("discard", "--force");
  expect(refs()).not.toMatch(/local-fix|loop\/fix/);
  shell(undo);
  expect(refs()).toBe(before);
});

test("the runner's own commits need no --force: a plan's ticks, and a merge of commits that main has", async () => {
  const bed = bedWith({ "1.1": `${FIX}; ${PAUSE}`, "*": ":" }, { "plan.md": "- [ ] Fix it\n  - check: ./test.sh\n" });
  const { project } = bed;
  const { finish } = await pausedRun(bed, "run", "Fix", "--plan", "plan.md");
  project.write({ "mine.txt": "" });
  project.commitAll();
  project.git("branch", "--force", "loop/fix", "main");
  await finish();
  expect(project.git("log", "--format=%s", "main..loop/fix")).toMatch(/^Merge new commits.*Tick the plan/s);
  expect((await project.cli("discard")).exitCode).toBe(0);
});
