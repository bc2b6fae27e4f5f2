import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { firstReleaseCli } from "../support/first-release.ts";
import { hostedProject } from "../support/hosted-project.ts";
import { loopedProject } from "../support/looped-project.ts";
import { splitProject } from "../support/split-workflow.ts";

const PLAN = `- [ ] Make a
  - check: \`test -e a\`
- [ ] Confirm that all is green
  - check: \`./test.sh\`
  - Depends on: 1
- [ ] Write a note
  - needs: 2
`;
const TICKED = PLAN.replace(/\[ \] (?=Make|Write)/g, "[x] ").trim();
const CLAIM = 'echo "It is green, @alice" > $LOOP_DIR/nothing-to-do.md';
const STEPS = { "*": `case $LOOP_ITEM in 1) touch a;; 2) ${CLAIM};; 3) touch note;; *) touch more;; esac` };
const FILES = { "answer.txt": "42\n", "tasks.md": PLAN };
const ON_GITHUB = { ...FILES, ".github/loops/fix.yml": "plan: tasks.md\n" };
const NOTICE = '"Depends on:" does not change the order';

test("a plan goes on past an item that needs no change, which stays unticked", async () => {
  const { project, agent, run } = loopedProject(STEPS, { plan: "tasks.md" }, FILES);
  expect((await project.cli("lint")).stdout).toContain(NOTICE);
  const result = await run();
  expect(result).toMatchObject({ outcome: "passed", attempts: 3, stderr: expect.stringContaining(NOTICE) });
  expect(result.plan.items[1]).toMatchObject({ state: "no_change", reason: "It is green, @alice" });
  expect(project.git("show", "HEAD:tasks.md")).toBe(TICKED);
  expect(agent.prompt("1.1")).not.toContain("nothing-to-do.md");
  expect(agent.prompt("1.2")).toContain("nothing-to-do.md");
  expect(agent.prompt("1.3")).toContain("for which nothing was changed");
  expect((await project.cli("status")).stdout).toContain("with 1 item closed without a change");
  const inFirstRelease = execFileSync(process.execPath, [firstReleaseCli(), "status"], {
    cwd: project.dir,
    env: project.env,
  });
  expect(inFirstRelease.toString()).toContain("3 of 3 items closed");
});

test("under require_proof a person approves such an item, and is not asked again", async () => {
  const { project, run } = loopedProject(STEPS, { plan: "tasks.md", tests: { require_proof: true } }, FILES);
  expect(await run()).toMatchObject({
    outcome: "needs_approval",
    attempts: 3,
    reason: expect.stringContaining("item 2"),
  });
  expect((await project.json("resume", "--approve")).outcome).toBe("passed");
  expect(await project.json("resume", "Add more")).toMatchObject({ outcome: "passed", attempts: 1 });
});

test("a plan in which nothing changed ends as no_change, and feedback reopens its items", async () => {
  const files = { ...FILES, "tasks.md": "- [ ] Confirm\n- [ ] Confirm again\n" };
  const { project, run } = loopedProject({ "2.1": "touch a", "*": CLAIM }, { plan: "tasks.md" }, files);
  expect(await run()).toMatchObject({ outcome: "no_change", attempts: 2 });
  const result = await project.json("resume", "Item 1 is not done. Build it.");
  expect(result).toMatchObject({ outcome: "passed", attempts: 2, reason: expect.stringMatching(/for item 2$/) });
  expect(project.git("show", "HEAD:tasks.md")).toBe("- [x] Confirm\n- [ ] Confirm again");
});

test("feedback on a pass that changes nothing ends as no_change, and other feedback ticks no item", async () => {
  const steps = { ...STEPS, "3.1": `touch more; ${CLAIM}` };
  const { project, agent, run } = loopedProject(steps, { plan: "tasks.md" }, FILES);
  await run();
  expect((await project.json("resume", "Is item 2 done?")).outcome).toBe("no_change");
  expect((await project.json("resume", "Add more")).outcome).toBe("passed");
  expect(agent.prompt("3.1")).toContain("still write nothing-to-do.md");
  expect(project.git("show", "HEAD:tasks.md")).toBe(TICKED);
});

test("on GitHub, the pull request closes the issue once feedback has had the item built", async () => {
  const { gh, label, run, alice } = await hostedProject({ ...STEPS, "2.1": "touch b" }, { files: ON_GITHUB });
  await label();
  await run(await alice.comment(2, "/loop Item 2 is not done"));
  expect(gh.pulls[0].body).toContain("Closes #1");
});

test("a matrix takes up the items that feedback reopens", async () => {
  const files = { ...ON_GITHUB, "tasks.md": "- [ ] A\n" };
  const project = await splitProject({ "1.1": CLAIM, "*": "touch a" }, { files });
  await project.label();
  await project.next();
  expect((await project.run(await project.alice.comment(1, "/loop Build it"))).matrix).toEqual([1]);
  expect((await project.next()).outcome).toBe("passed");
  expect(project.gh.pulls[0].body).toContain("Closes #1");
});

test("a plan in which nothing changed stays no_change after a person rewords an item", async () => {
  const { project, run } = loopedProject({ "*": CLAIM }, { plan: "tasks.md" }, { ...FILES, "tasks.md": "- [ ] A\n" });
  project.git("switch", (await run()).branch);
  writeFileSync(join(project.dir, "tasks.md"), "- [ ] A, really\n");
  project.git("commit", "-am", "Reword the item");
  expect(await project.json("resume")).toMatchObject({ outcome: "no_change", attempts: 1 });
});

test("a plan on which the first release stalled goes on", async () => {
  const files = { ...FILES, "tasks.md": "- [ ]* Make a\n- [ ] Confirm\n- [ ] Write a note\n" };
  const { project } = loopedProject(STEPS, { plan: "tasks.md" }, files);
  const first = spawnSync(process.execPath, [firstReleaseCli(), "run", "Go", "--json"], {
    cwd: project.dir,
    env: project.env,
  });
  expect(JSON.parse(first.stdout.toString()).outcome).toBe("stalled");
  expect(await project.json("resume")).toMatchObject({ outcome: "passed", attempts: 2 });
  expect(project.git("show", "HEAD:tasks.md")).toBe("- [x]* Make a\n- [ ] Confirm\n- [x] Write a note");
});

test("on GitHub the pull request only refers to the issue, and the status gives the reason", async () => {
  const { gh, label, statusComments } = await hostedProject(STEPS, { files: ON_GITHUB });
  const { outputs, log } = await label();
  expect(outputs.outcome, log).toBe("passed");
  expect(gh.pulls[0].body).toContain("Refs #1,");
  expect(gh.pulls[0].body).not.toContain("Closes");
  const { body } = statusComments()[0];
  expect(body).toMatch(/^### .*with 1 item closed without a change$/m);
  expect(body).toContain("Item 2: `It is green, @alice`");
  expect(body).toContain(NOTICE);
});

test("a matrix closes such an item beside others, and the verify job holds it under require_proof", async () => {
  const files = { ...FILES, ".github/loops/fix.yml": "plan: tasks.md\ntests: { require_proof: true }\n" };
  const project = await splitProject(STEPS, { files });
  const runs = [await project.label(), await project.next(), await project.next()];
  expect(
    runs.map(({ matrix, outcome }) => [matrix, outcome]),
    runs.at(-1)?.log,
  ).toEqual([
    [[1, 2], "in_progress"],
    [[3], "in_progress"],
    [[0], "needs_approval"],
  ]);
  expect(project.gh.git("show", `refs/untilgreen/work/issue-1:tasks.md`)).toBe(TICKED);
});

test("a matrix in which nothing changed ends as no_change, with no pull request", async () => {
  const project = await splitProject({ "*": CLAIM }, { files: { ...ON_GITHUB, "tasks.md": "- [ ] A\n- [ ] B\n" } });
  await project.label();
  const { outcome, log } = await project.next();
  expect([outcome, project.gh.pulls], log).toEqual(["no_change", []]);
});

test("one tag of Task Master's file is built, protected and ticked", async () => {
  const file = (status: string) =>
    JSON.stringify({ master: { tasks: [] }, shop: { tasks: [{ id: 1, title: "A", status }] } });
  const files = { ...FILES, "tasks.json": file("pending") };
  const { project, run } = loopedProject({ "*": "touch a; echo {} > tasks.json" }, { plan: "tasks.json#shop" }, files);
  expect((await run()).outcome).toBe("passed");
  expect(project.git("show", "HEAD:tasks.json")).toBe(file("done"));
});

test("the planner is told the project's checks, and no rules about code", async () => {
  const { agent, run } = loopedProject({ "*": "true" }, { limits: { attempts: 1 } });
  await run("--loop", "plan");
  expect(agent.prompt("1.1")).toContain("- test: ./test.sh");
  expect(agent.prompt("1.1")).not.toMatch(/npm test|test-changes\.md|shortcuts/);
});
