import { expect, test } from "vitest";
import { identityOf, isRunning } from "../../src/process/identity.ts";
import { hostedProject } from "../support/hosted-project.ts";
import { loopedProject } from "../support/looped-project.ts";
import { until } from "../support/scratch.ts";
import { FIX, scriptedAgent, WRONG } from "../support/scripted-agent.ts";

test("an agent that says all is done and changes nothing never passes", async () => {
  const result = await loopedProject({ "*": "echo All done > $LOOP_DIR/summary.md" }).run();
  expect(result).toMatchObject({ outcome: "stalled", exitCode: 1 });
});

test("a child that holds the agent's output holds nothing up, and is ended", async () => {
  const { agent, run } = loopedProject({ "*": `sleep 600 & echo $! > $HERE/child; ${FIX}` }, { sandbox: "off" });
  expect((await run()).outcome).toBe("passed");
  await until(() => !isRunning(identityOf(Number(agent.read("child")))));
});

test("a spent quota uses no attempt: the fallback works, or the cause is named", async () => {
  const said = {
    type: "result",
    subtype: "success",
    is_error: true,
    api_error_status: 429,
    total_cost_usd: 0,
    result: "no",
  };
  const claude = { "../bin/claude": `#!/bin/sh\necho '${JSON.stringify(said)}'; exit 1` };
  const spare = scriptedAgent({ "1.1": WRONG, "1.2": FIX });
  const withFallback = loopedProject(
    {},
    { agent: { command: undefined, provider: "claude", fallback: { command: spare.command } } },
    claude,
  );
  const result = await withFallback.run();
  expect(result).toMatchObject({ outcome: "passed", attempts: 2, cost_usd: null });
  expect(result.stderr.match(/claude could not run/g)).toHaveLength(1);

  const alone = await loopedProject({}, { agent: { command: undefined, provider: "claude" } }, claude).run();
  expect(alone).toMatchObject({ outcome: "agent_error", attempts: 0, reason: expect.stringMatching(/429/) });
});

test("talk of rate limits in ordinary output is no outage", async () => {
  const { run } = loopedProject({
    "1.1": `echo "429 rate limit exceeded" | tee /dev/stderr; ${WRONG}; exit 1`,
    "1.2": FIX,
  });
  expect(await run()).toMatchObject({ outcome: "passed", attempts: 2 });
});

test("an agent's own commits and branches become one attempt on the task's branch", async () => {
  const script = `git checkout -qb mine; touch a; git add a; git commit -qm one; ${FIX}; git commit -qam two; touch b`;
  const { project, agent, run } = loopedProject({ "*": `set -e; ${script}; echo yes > $HERE/done` });
  expect(await run()).toMatchObject({ outcome: "passed", attempts: 1 });
  expect(agent.read("done")).toBe("yes\n");
  expect(project.git("log", "--format=%s", "--name-only", "main..")).toBe("Make it forty-two\n\na\nanswer.txt\nb");
  expect(project.git("status", "--short", "--branch")).toBe("## loop/make-it-forty-two");
});

test("a 60 KB task and 5 MB of output still start the agent, with the cuts named", async () => {
  const checks = { test: "seq 800000; ./test.sh" };
  const steps = {
    "*": `wc -c < $LOOP_DIR/logs/test.log > $HERE/log; cp $LOOP_DIR/prompt-whole.md $HERE/whole; ${FIX}`,
  };
  const { project, agent } = loopedProject(steps, { checks }, { "AGENTS.md": "Use tabs.\n".repeat(2000) });
  const task = `Start ${"words é ".repeat(6800)} End`;
  expect((await project.json("run", task)).outcome).toBe("passed");
  const prompt = agent.prompt("1.1");
  expect(Buffer.byteLength(prompt)).toBeLessThanOrEqual(65_536);
  expect(prompt).toMatch(/Start.*bytes cut here.*Use tabs.*omitted.*expected 42/s);
  expect(agent.read("whole")).toContain(task);
  expect(Number(agent.read("log"))).toBeGreaterThan(5_000_000);
});

test.each([
  ["stdin", "cat"],
  ["file", 'cat "$1"'],
  ["argument", 'echo "$1"'],
])("a command gets the prompt by %s", async (via, read) => {
  const { agent, run } = loopedProject({ "*": `${read} > $HERE/got; ${FIX}` }, { agent: { prompt_via: via } });
  await run();
  expect(agent.read("got")).toContain("Make it forty-two");
});

test("formatting costs no attempt, and the formatter's cache is not committed", async () => {
  const { project, run } = loopedProject(
    { "*": "echo '4 2' > answer.txt" },
    { format: "sed -i 's/ //' answer.txt; touch .cache" },
  );
  expect(await run()).toMatchObject({ outcome: "passed", attempts: 1 });
  expect(project.git("diff", "--name-only", "main", "HEAD")).toBe("answer.txt");
});

test("a check whose paths did not change is replayed on the way, and run again for the pass", async () => {
  const checks = { docs: { run: "echo $LOOP_ATTEMPT >> $TMPDIR/runs.out", paths: ["docs/**"] }, test: "./test.sh" };
  const { project, run } = loopedProject({ "*": WRONG, "1.3": FIX }, { checks }, { "docs/a": "" });
  expect((await run()).outcome).toBe("passed");
  expect(project.read("../tmp/runs.out")).toBe("0\n3\n");
});

test("findings become annotations on the attempt's check run", async () => {
  const inputs = { check: 'echo "answer.txt:1:1: error: not the answer"; exit 1', "max-attempts": "1" };
  const { gh, label } = await hostedProject({ "*": WRONG }, { inputs });
  await label();
  const { output, annotations } = gh.checkRuns.find(({ name }) => name === "untilgreen / attempt") as any;
  expect(annotations ?? output.annotations).toMatchObject([
    { path: "answer.txt", start_line: 1, message: expect.stringContaining("not the answer") },
  ]);
});

test("a check that ran on a replayed build's old output does not confirm a pass", async () => {
  const checks = {
    build: { run: "cp source built.out", paths: ["other"] },
    use: { run: "grep good built.out", needs: "build" },
    test: "./test.sh",
  };
  const files = { source: "good", other: "", ".gitignore": "*.out" };
  const { run } = loopedProject({ "*": `${FIX}; echo bad > source` }, { checks, limits: { attempts: 1 } }, files);
  expect(await run()).toMatchObject({ outcome: "max_attempts", reason: expect.stringContaining("use still fails") });
});
