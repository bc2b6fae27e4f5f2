import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { hostedProject } from "../support/hosted-project.ts";
import { loopedProject } from "../support/looped-project.ts";
import { until } from "../support/scratch.ts";
import { FIX } from "../support/scripted-agent.ts";

const STUBBORN = `trap '' INT TERM; echo half > answer.txt; echo '{"cost_usd":0.5}' > $LOOP_DIR/usage.json
echo $$ > $HERE/pid; sleep 600`;
const SIGNALS = ["SIGINT", "SIGTERM"] as const;

test.each(SIGNALS)("after %s, a local run ends an agent that ignores it, and commits the work", async (signal) => {
  const { project, agent } = loopedProject({ "1.1": STUBBORN, "*": FIX }, { sandbox: "off" });
  const { child, done } = project.start("run", "Make it forty-two", "--json");
  await until(() => agent.read("pid"));
  child.kill(signal);
  const { stdout } = await done;

  expect(child.signalCode).toBeNull();
  expect(JSON.parse(stdout)).toMatchObject({ outcome: "stopped", reason: `ended by ${signal}`, cost_usd: 0.5 });
  expect(() => process.kill(Number(agent.read("pid")), 0)).toThrow("ESRCH");
  expect([project.git("show", "HEAD:answer.txt"), project.git("status", "--porcelain")]).toEqual(["half", ""]);
  expect(readdirSync(project.env.TMPDIR).filter((name) => name.startsWith("untilgreen-"))).toEqual([]);
  expect(await project.json("resume")).toMatchObject({ outcome: "passed", round: 1, attempts: 2 });
});

/** Signals the job once the agent is busy, and reads `ref` on GitHub as the first call to the API arrives. */
async function cancel(hosted: Awaited<ReturnType<typeof hostedProject>>, event, signal: NodeJS.Signals, ref: string) {
  const { gh, agent, start, ledger } = hosted;
  const job = start(event);
  await until(() => agent.read("pid"));
  let atFirstCall: unknown;
  const stopWatching = gh.intercept(({ path }) => {
    if (/\/(info\/refs|git-\w+-pack)$/.test(path)) return undefined;
    atFirstCall ??= { answer: gh.git("show", `${ref}:answer.txt`), attempt: ledger().rounds.at(-1).attempts[0] };
    return undefined;
  });
  job.kill(signal);
  const result = await job.done;
  stopWatching();

  expect(result, result.log).toMatchObject({ exitCode: 1, outputs: { outcome: "stopped" } });
  expect(atFirstCall).toMatchObject({ answer: "half", attempt: { costUsd: 0.5, work: { ending: "cut-off" } } });
  expect(() => process.kill(Number(agent.read("pid")), 0)).toThrow("ESRCH");
  expect([gh.git("show", `${ledger().task.branch}:answer.txt`), ledger().lease]).toEqual(["half", undefined]);
  expect(hosted.gate()?.state).not.toBe("success");
}

test.each(SIGNALS)("after %s, the action pushes the branch and the ledger before it calls the API", async (signal) => {
  const hosted = await hostedProject({ "1.1": STUBBORN, "*": FIX });
  const event = await hosted.alice.label(hosted.issue, "loop");
  await cancel(hosted, event, signal, "loop/1-the-answer-is-off-by-one");
  expect((await hosted.run(event)).outputs).toMatchObject({ outcome: "passed", attempts: "2" });
});

// The cancellation may come from closing the pull request, so its branch moves only after a look at it.
test("with a pull request open, the work's own ref and the ledger go first, and the branch follows", async () => {
  const hosted = await hostedProject({ "1.1": FIX, "2.1": STUBBORN });
  await hosted.label();
  await cancel(hosted, await hosted.alice.comment(2, "/loop Go on"), "SIGINT", "refs/untilgreen/work/issue-1");
});
