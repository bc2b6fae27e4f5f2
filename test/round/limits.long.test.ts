import { describe, expect, test } from "vitest";
import { loopedProject } from "../support/looped-project.ts";
import { FIX, WRONG } from "../support/scripted-agent.ts";

const spend = (usage: object) => `echo '${JSON.stringify(usage)}' > $LOOP_DIR/usage.json`;
const many = { attempts: 8 };

describe("a round stalls", () => {
  test.each([
    ["two attempts in a row changed nothing", { "*": ":" }, 2],
    ["back to what attempt 1 left", { "1.2": "echo b > answer.txt", "*": "echo a > answer.txt" }, 3],
    ["back to how the round began", { "1.1": WRONG, "*": "echo 41 > answer.txt" }, 2],
    ["3 attempts in a row failed with the same output", { "*": "echo more >> other.txt" }, 3],
    ["half the budget went with no fewer failures", { "*": `${WRONG}; ${spend({ cost_usd: 4 })}` }, 3],
  ])("when %s", async (reason, steps, attempts) => {
    const checks = { test: 'echo "took 0.$((RANDOM))s at $(date +%T)"; ./test.sh' };
    const result = await loopedProject(steps, { checks, limits: many }).run();
    expect(result).toMatchObject({ outcome: "stalled", attempts, reason: expect.stringContaining(reason) });
  });

  test("not while it makes progress, nor with stall: 0", async () => {
    const checks = Object.fromEntries([1, 2, 3, 4].map((n) => [`has${n}`, `test -e file${n}`]));
    const moving = loopedProject(
      { "*": `touch file$LOOP_ATTEMPT; ${spend({ cost_usd: 4 })}` },
      { checks, limits: many },
    );
    expect(await moving.run()).toMatchObject({ outcome: "passed", attempts: 4, cost_usd: 16 });
    expect(await loopedProject({ "*": ":" }, { limits: { stall: 0 } }).run()).toMatchObject({
      outcome: "max_attempts",
    });
  });
});

describe("a task's budget", () => {
  test("counts dollars over all its rounds, and can be raised", async () => {
    const { project, agent, run } = loopedProject({ "*": `${WRONG}; ${spend({ cost_usd: 0.6 })}`, "4.1": FIX });
    await run("--max-attempts", "1", "--budget-usd", "$1");
    expect(await project.json("resume")).toMatchObject({ outcome: "over_budget", cost_usd: 1.2 });
    expect(await project.json("resume")).toMatchObject({ outcome: "over_budget", attempts: 0 });
    expect(agent.runs()).toEqual(["1.1", "2.1"]);
    expect((await project.json("resume", "--budget-usd", "5")).outcome).toBe("passed");
  });

  test("counts tokens, and prices them", async () => {
    const steps = { "*": `${WRONG}; ${spend({ input_tokens: 500_000, output_tokens: 100_000 })}` };
    const loop = { agent: { price: { input: 3, output: 15 } }, limits: { ...many, stall: 0, task_tokens: 1_000_000 } };
    expect(await loopedProject(steps, loop).run()).toMatchObject({ outcome: "over_budget", attempts: 2, cost_usd: 6 });
  });

  test("counts rounds", async () => {
    const { project, run } = loopedProject({ "*": WRONG }, { limits: { attempts: 1, rounds: 1 } });
    await run();
    expect(await project.json("resume")).toMatchObject({ outcome: "over_budget", attempts: 0 });
  });

  test("ends the round when it was set by hand and the agent reports nothing", async () => {
    const result = await loopedProject({ "*": WRONG }, { limits: { task_usd: 5 } }).run();
    expect(result).toMatchObject({
      outcome: "over_budget",
      attempts: 1,
      cost_usd: null,
      reason: expect.stringContaining("usage.json"),
    });
  });

  test("is refused, with its line, for an agent CLI that reports no dollars", async () => {
    const { project } = loopedProject(
      {},
      {},
      { ".github/loops/fix.yml": "agent: codex\nchecks: x\nlimits:\n  task_usd: 5" },
    );
    project.write({ "../bin/codex": "#!/bin/sh\nexit 9" });
    expect(await project.cli("run")).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/fix.yml:4: .*price/),
    });
  });
});

test("pauses between attempts, longer each time, up to a limit", async () => {
  const limits = { attempts: 4, interval: "0.1s", backoff: 2, max_interval: "0.3s" };
  const { stderr } = await loopedProject({ "*": WRONG }, { limits }).run();
  expect(stderr.match(/(?<=waiting ).*/g)).toEqual(["0.1s", "0.2s", "0.3s"]);
});

test.each([
  ["exit 3", "agent_error"],
  ["sleep 60", "timeout"],
])("with on_error: stop, %s is %s, and the work is kept", async (how, outcome) => {
  const { project, run } = loopedProject({ "*": `${FIX}; ${how}` }, { agent: { on_error: "stop" } });
  expect((await run("--timeout-seconds", "2")).outcome).toBe(outcome);
  expect(project.git("show", "HEAD:answer.txt")).toBe("42");
});
