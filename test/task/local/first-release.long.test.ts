import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { firstReleaseCli } from "../../support/first-release.ts";
import { loopedProject } from "../../support/looped-project.ts";
import { CART_CHECK, CART_PROJECT, EXPLAIN, HARD_CODE_TAX } from "../../support/node-test-project.ts";
import { until } from "../../support/scratch.ts";
import { FIX, WRONG } from "../../support/scripted-agent.ts";

const SPEND = `echo '{"cost_usd":1.5}' > $LOOP_DIR/usage.json; echo "Half done" > $LOOP_DIR/notes.md`;

/** Starts a task with the first release, and kills it if the agent asks for that. */
async function runFirstRelease({ project, agent }: ReturnType<typeof loopedProject>) {
  const child = spawn(process.execPath, [firstReleaseCli(), "run", "Fix"], {
    cwd: project.dir,
    env: project.env,
    stdio: "ignore",
  });
  const ended = once(child, "close");
  await until(() => child.exitCode !== null || existsSync(join(agent.folder, "kill")));
  child.kill("SIGKILL");
  await ended;
}

test.each(["required", "off"])(
  "a task that was killed in an attempt keeps its work and cost (sandbox: %s)",
  async (sandbox) => {
    const bed = loopedProject({ "1.1": `touch half; ${SPEND}; touch $HERE/kill; sleep 60`, "*": FIX }, { sandbox });
    const { project, agent } = bed;
    await runFirstRelease(bed);
    expect((await project.cli("status")).stdout).toContain("untilgreen resume");
    expect(await project.json("resume")).toMatchObject({ outcome: "passed", round: 1, attempts: 2, cost_usd: 1.5 });
    expect(project.git("diff", "--name-only", "main", "HEAD")).toBe("answer.txt\nhalf");
    expect(agent.prompt("1.2")).toContain("Half done");
  },
);

test("a task that was killed while its old tests were swapped in gets its new ones back", async () => {
  const hang =
    "grep -q note test.sh || [ $LOOP_ATTEMPT = 0 ] || ! mkdir ../once || { touch $(cat ../kill); sleep 60; }";
  const bed = loopedProject(
    { "*": `${FIX}; echo '# note' >> test.sh; echo $HERE/kill > ../kill` },
    { checks: { test: `${hang}; ./test.sh` } },
  );
  await runFirstRelease(bed);
  expect(bed.project.read("test.sh")).not.toContain("# note");
  expect(await bed.project.json("resume")).toMatchObject({ outcome: "passed", attempts: 1 });
  expect(bed.project.read("test.sh")).toContain("# note");
});

test("a half-done task goes on from another branch too, and a file that its agent planted is still suspect", async () => {
  const bed = loopedProject(
    { "1.1": `${WRONG}; touch half planted`, "*": FIX },
    { checks: { test: "test -e planted && ./test.sh" }, limits: { attempts: 1 } },
    { ".gitignore": "planted" },
  );
  const { project } = bed;
  await runFirstRelease(bed);
  project.git("switch", "main");
  expect(await project.json("resume")).toMatchObject({
    outcome: "needs_approval",
    reason: expect.stringContaining("planted"),
  });
  expect(project.git("diff", "--name-only", "main", "HEAD")).toBe("answer.txt\nhalf");
});

test("the first release reads a hold on a shortcut and approves it, and that approval stands", async () => {
  const steps = { "1.1": `${HARD_CODE_TAX}; ${EXPLAIN}`, "*": "echo 'exports.rate = 0.1;' >> cart.js" };
  const { project, run } = loopedProject(steps, { checks: { test: CART_CHECK } }, CART_PROJECT);
  expect((await run()).outcome).toBe("needs_approval");
  const args = [firstReleaseCli(), "resume", "--approve", "--json"];
  const approved = execFileSync(process.execPath, args, { cwd: project.dir, env: project.env, stdio: "pipe" });
  expect(JSON.parse(approved.toString()).outcome).toBe("passed");
  expect(await project.json("resume", "Export the rate")).toMatchObject({ outcome: "passed", attempts: 1 });
});

test("a task whose branch was renamed goes on under the new name", async () => {
  const bed = loopedProject({ "1.1": WRONG, "*": FIX }, { limits: { attempts: 1 }, sandbox: "off" });
  await runFirstRelease(bed);
  bed.project.git("branch", "-m", "mine");
  expect(await bed.project.json("resume", "--task", "mine")).toMatchObject({ outcome: "passed", branch: "mine" });
  expect(bed.project.git("branch", "--list", "loop/*")).toBe("");
});
