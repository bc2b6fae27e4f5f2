import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { hostedProject } from "../../support/hosted-project.ts";
import { localProject } from "../../support/local-project.ts";
import { until } from "../../support/scratch.ts";
import { ANSWER_PROJECT, FIX, WRONG } from "../../support/scripted-agent.ts";
import { splitProject } from "../../support/split-workflow.ts";
import { type Answer, brokenOff, claudeEvents, KEY, streamed, whole } from "./provider.ts";
import { standInCli } from "./stand-in-cli.ts";

const THIRTY_CENTS = streamed(...claudeEvents(0.3));
const FOR_EVER = "while call; do :; done; exit 1";
const APPROVE = String.raw`say '{\"approved\": true, \"issues\": []}'`;
const loopFile = (keys: object) => ({
  ".github/loops/fix.yml": stringify({ agent: "claude", checks: { test: "./test.sh" }, sandbox: "required", ...keys }),
});
/** Answers each call as `usual`, but the one with this number as `other`. */
const except =
  (number: number, other: Answer, usual = THIRTY_CENTS): Answer =>
  (response, call) =>
    (call.number === number ? other : usual)(response, call);
const NEVER: Answer = () => {};

async function bed(script: string, answer: Answer, loop: object = {}, moreEnv = {}) {
  const { provider, env } = await standInCli(script, answer);
  const files = { ...ANSWER_PROJECT, "spare.sh": FIX, ...loopFile(loop) };
  const project = localProject(files, { env: { ...env, ...moreEnv } });
  return { project, requests: provider.requests, run: () => project.json("run", "Make it forty-two") };
}

describe("the agent's environment", () => {
  const others = { OPENAI_API_KEY: "dummy-key-of-another-provider", COPY: `Bearer ${KEY}` };
  const seen = async (loop: object) => {
    const { project, run } = await bed(`call; env | rev > seen.txt; ${FIX}`, THIRTY_CENTS, loop, others);
    const text = project.git("show", `${(await run()).branch}:seen.txt`);
    return [KEY, others.OPENAI_API_KEY].filter((key) => text.includes([...key].reverse().join("")));
  };

  test("has no key, under any name", async () => {
    expect(await seen({})).toEqual([]);
  });

  test.each([{ gateway: "off" }, { sandbox: "off" }, { agent: { command: "claude" } }])(
    "has them all with %j",
    async (loop) => {
      expect(await seen(loop)).toHaveLength(2);
    },
  );
});

test("a login that the gateway cannot hold works as before, and the round says so", async () => {
  const { run, requests } = await bed(`call; ${FIX}`, THIRTY_CENTS, {}, { ANTHROPIC_PROFILE: "work" });
  const { stderr } = await run();
  expect(requests[0].headers["x-api-key"]).toBe(KEY);
  expect(stderr).toContain("claude runs without the gateway and can read its login, because ANTHROPIC_PROFILE is set");
});

describe("at a cap", () => {
  test("of the attempt, the checks judge the work, and neither a fallback nor on_error applies", async () => {
    const agent = { provider: "claude", on_error: "stop", fallback: [{ command: "sh spare.sh" }] };
    const script = `if [ $LOOP_ATTEMPT = 1 ]; then ${WRONG}; else ${FIX}; fi; ${FOR_EVER}`;
    const { run, requests } = await bed(script, THIRTY_CENTS, { agent, limits: { attempt_usd: 0.5 } });
    const result = await run();
    expect(result, result.stderr).toMatchObject({ outcome: "passed", attempts: 2, cost_usd: 1.2 });
    expect(result.stderr).toContain("claude was stopped at limits.attempt_usd");
    expect(requests).toHaveLength(4);
  });

  test("of tokens, an agent that ignores the refusal is ended", async () => {
    const { run, requests } = await bed(`${WRONG}; while :; do call; sleep 0.1; done`, THIRTY_CENTS, {
      limits: { task_tokens: 500_000 },
    });
    expect(await run()).toMatchObject({
      outcome: "over_budget",
      reason: "the task has used 600000 tokens of its 500000",
    });
    expect(requests).toHaveLength(2);
  });

  test("no further skill gets a call", async () => {
    const loop = { skills: ["implement", "docs", "test"], limits: { task_usd: 0.2 } };
    const { run, requests } = await bed(`call; ${WRONG}`, THIRTY_CENTS, loop);
    expect(await run()).toMatchObject({ outcome: "over_budget", cost_usd: 0.3 });
    expect(requests).toHaveLength(1);
  });

  test("a reviewer is stopped, and reviews the same work once there is more budget", async () => {
    const script = `if reviews; then call && call && call && ${APPROVE}; else call; ${FIX}; fi`;
    const { project, run } = await bed(script, THIRTY_CENTS, { review: "claude", limits: { task_usd: 0.5 } });
    const stopped = await run();
    expect(stopped, stopped.stderr).toMatchObject({ outcome: "over_budget", cost_usd: 0.6 });
    expect(stopped.reason).toMatch(/^the checks pass, but .* so the review has not run$/);
    expect(await project.json("resume", "--budget-usd", "5")).toMatchObject({
      outcome: "passed",
      attempts: 0,
      cost_usd: 1.5,
    });
  });
});

describe("an unknown cost", () => {
  test("follows an answer that cannot be metered, and what is known still counts against the budget", async () => {
    const answer = except(1, whole({}), streamed(...claudeEvents(15)));
    const { project, run, requests } = await bed(`${WRONG}; ${FOR_EVER}`, answer);
    const result = await run();
    expect(result).toMatchObject({ outcome: "over_budget", attempts: 1, cost_usd: null });
    expect(requests).toHaveLength(3);
    expect((await project.cli("status")).stdout).toContain("cost unknown, at least $30.00");
  });

  test("that is partly known allows a further attempt under a cap", async () => {
    const script = `call; call; if [ $LOOP_ATTEMPT = 1 ]; then ${WRONG}; else ${FIX}; fi`;
    const { run } = await bed(script, except(1, whole({})), { limits: { task_usd: 10 } });
    expect(await run()).toMatchObject({ outcome: "passed", attempts: 2, cost_usd: 0.9 });
  });

  test("of a review keeps the larger figure that its CLI reported, in later rounds too", async () => {
    const result = String.raw`{"type":"result","subtype":"success","total_cost_usd":2,"result":"{\"approved\":true,\"issues\":[]}"}`;
    const script = `if reviews; then call; echo '${result}'; else ${FIX}; date +%N > more.txt; fi`;
    const { project } = await bed(script, except(1, whole({})), { review: "claude" });
    await project.json("run", "--in-place");
    expect(await project.json("resume", "Once more")).toMatchObject({ outcome: "passed", cost_usd: 4 });
  });

  test("follows a model with no price, which is named", async () => {
    const { run } = await bed(`call; ${FIX}`, streamed(...claudeEvents(0.3, "our-own-model")));
    const result = await run();
    expect(result).toMatchObject({ outcome: "passed", cost_usd: null });
    expect(result.stderr).toContain("the model our-own-model is not in the price list");
  });
});

test("a provider that dies in mid-stream uses no attempt, even if the agent exits with 0", async () => {
  const agent = { provider: "claude", fallback: [{ command: "sh spare.sh" }] };
  const { run } = await bed("call; exit 0", brokenOff(claudeEvents(0.3)[0]), { agent, limits: { attempts: 1 } });
  const result = await run();
  expect(result).toMatchObject({ outcome: "passed", attempts: 1, cost_usd: 0.3 });
  expect(result.stderr).toContain("the provider broke off in the middle of an answer");
});

describe("a kill loses no spend", () => {
  test.each([
    ["of the agent", `${FIX}; ${FOR_EVER}`, {}, 0.6],
    [
      "of the reviewer",
      `if reviews; then call && call && call && ${APPROVE}; else ${FIX}; fi`,
      { review: "claude" },
      1.5,
    ],
  ])("%s", async (_, script, loop, cost) => {
    const { project, requests } = await bed(script, except(3, NEVER), loop);
    const { child, done } = project.start("run");
    await until(() => requests.length === 3);
    child.kill("SIGKILL");
    await done;
    const result = await project.json("resume");
    expect(result, result.stderr).toMatchObject({ outcome: "passed", cost_usd: cost });
  });

  test("that had been pushed, when the runner is lost too", async () => {
    const { provider, env } = await standInCli(`${FIX}; call; call; call`, except(3, NEVER));
    const inputs = { "agent-command": "", check: "", sandbox: "" };
    const { gh, alice, issue, start, run } = await hostedProject({}, { files: loopFile({}), inputs });
    const job = start(await alice.label(issue, "loop"), { env });
    const pushed = () => gh.git("log", "-p", `refs/untilgreen/tasks/issue-${issue}`, "--", "additions.json");
    await until(() => provider.requests.length === 3 && pushed().includes('"ofAttempts":{"1":0.6}'));
    job.kill("SIGKILL");
    await job.done;

    const { outputs } = await run(await alice.comment(issue, "/loop"), { env });
    expect(outputs).toMatchObject({ outcome: "passed", "cost-usd": "1.5" });
  });
});

test("split jobs report the hosts that the agent and the verify job were refused, and a cost that is partly known", async () => {
  const script = `call; call; curl -s http://agent.test; ${FIX}`;
  const { env } = await standInCli(script, except(1, whole({})));
  const checks = { test: `curl -s http://$GITHUB_JOB.test || true; ./test.sh` };
  const inputs = { "agent-command": "", check: "", sandbox: "" };
  const project = await splitProject({}, { files: loopFile({ checks, network: {} }), inputs });

  const { outcome, log } = await project.label({ env });

  expect(outcome, log).toBe("passed");
  const [{ body }] = project.statusComments();
  expect(body.match(/(?<=to allow it, add `)[^`]+/g)).toEqual(["work.test", "agent.test", "verify.test"]);
  expect(body).toContain("unknown, at least $0.30");
});
