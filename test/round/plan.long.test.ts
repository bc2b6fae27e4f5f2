import { expect, test } from "vitest";
import { loopedProject } from "../support/looped-project.ts";

const PLAN = `## Phase 1: Files
- [ ] Make b
  - check: \`./has b\`
  - needs: 2
- [ ] Make a
  - check: \`./has a\`
- [ ] Write a note
`;
const files = { "answer.txt": "42\n", "tasks.md": PLAN, has: '#!/bin/sh\ntest -e "$1"\n' };
const DO_ITEM = "case $LOOP_ITEM in 1) touch b;; 2) touch a;; 3) touch note;; esac";
const planned = (steps, loop = {}, more = {}) =>
  loopedProject(steps, { plan: "tasks.md", ...loop }, { ...files, ...more });
const closed = (project) => project.ledger().plan.items.map((item) => item.closed ?? "open");

test("repairs a broken tree, takes one ready item an attempt, and ticks the file at the end", async () => {
  const steps = { "1.1": "echo 42 > answer.txt", "*": `echo $LOOP_ITEM >> $HERE/items; ${DO_ITEM}` };
  const { project, agent, run } = planned(steps, { limits: { attempts: 1 } }, { "answer.txt": "41\n" });
  expect(await run()).toMatchObject({ outcome: "passed", attempts: 4 });
  expect(agent.prompt("1.1")).toContain("Take no item yet");
  expect(agent.read("items")).toBe("2\n1\n3\n");
  expect(closed(project)).toEqual(["proven", "proven", "unproven"]);
  expect(project.git("show", "HEAD:tasks.md")).toBe(PLAN.replaceAll("[ ]", "[x]").trim());
  expect((await project.json("verify")).outcome).toBe("passed");
});

test.each([
  ["ticks its own boxes", "sed -i 's/\\[ \\]/[x]/' tasks.md"],
  ["edits an item's check in the plan", "sed -i 's/.\\/has ./true/' tasks.md; touch other$LOOP_ATTEMPT"],
  ["edits the script that an item's check runs", "echo 'exit 0' > has; touch other$LOOP_ATTEMPT"],
])("an agent that %s closes nothing", async (_, script) => {
  const { project, run } = planned({ "*": script }, { limits: { attempts: 2 } });
  expect((await run()).outcome).toBe("max_attempts");
  expect(closed(project)).toEqual(["open", "open", "open"]);
  expect(project.read("tasks.md")).toBe(PLAN);
});

test("a healthy plan of many items does not look stalled", async () => {
  const many = Array.from({ length: 12 }, (_, n) => `- [ ] Step ${n}\n`).join("");
  const steps = { "*": `touch file$LOOP_ITEM; echo '{"cost_usd": 1.5}' > $LOOP_DIR/usage.json` };
  expect(await planned(steps, {}, { "tasks.md": many }).run()).toMatchObject({
    outcome: "passed",
    attempts: 12,
    cost_usd: 18,
  });
});

test("an item that breaks reopens, and items that keep breaking each other stall", async () => {
  const mending = planned({ "1.3": "rm a; touch note", "*": DO_ITEM });
  expect(await mending.run()).toMatchObject({
    outcome: "passed",
    attempts: 4,
    stderr: expect.stringContaining("item 2 is open again"),
  });
  const seesaw = planned({ "*": `rm -f a b; touch $LOOP_ATTEMPT; ${DO_ITEM}` }, { limits: { attempts: 9 } });
  expect(await seesaw.run()).toMatchObject({ outcome: "stalled", reason: expect.stringContaining("reopen as fast") });
});

test("a person's edit replaces the plan, and what is closed stays closed", async () => {
  const { project, agent, run } = planned({ "1.1": DO_ITEM, "2.1": "touch c", "*": ":" }, { limits: { attempts: 1 } });
  await run();
  project.write({ "tasks.md": "- [ ] Make a\n  - check: `./has a`\n- [ ] Make c\n" });
  project.commitAll();
  expect(await project.json("resume")).toMatchObject({ outcome: "passed", attempts: 1 });
  expect(agent.prompt("2.1")).toContain("Make c");
});

test.each([
  [{ plan: "absent.md" }, {}, /absent.md is missing/],
  [{}, { "tasks.md": "# Nothing\n" }, /tasks.md/],
  [{}, { "tasks.md": "- [ ] a\n  - needs: 2\n- [ ] b\n  - needs: 1\n" }, /tasks.md:\d.*1 needs 2/],
  [{ repeat_until: "it_works" }, {}, /repeat_until/],
  [{ skills: ["../x"] }, {}, /\.\.\/x/],
  [{ skills: ["absent"] }, {}, /absent/],
])("refuses %j %j before any agent runs", async (loop, more, message) => {
  const { project, agent } = planned({ "*": DO_ITEM }, loop, more);
  expect(await project.cli("run")).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(message) });
  expect([agent.runs(), project.git("branch", "--show-current")]).toEqual([[], "main"]);
});

test("feedback on a finished plan is owed until a round passes", async () => {
  const steps = { "2.1": "touch half; kill -9 $$", "3.1": "touch whole", "*": DO_ITEM };
  const { project, run } = planned(steps, { limits: { attempts: 1 } });
  await run();
  expect((await project.json("resume", "Rename it")).outcome).toBe("max_attempts");
  expect(await project.json("resume")).toMatchObject({ outcome: "passed", attempts: 1 });
});
