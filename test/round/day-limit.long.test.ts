import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { hostedProject } from "../support/hosted-project.ts";
import { localProject } from "../support/local-project.ts";
import { loopedProject } from "../support/looped-project.ts";
import { PAUSE, pausedRun } from "../support/paused-run.ts";
import { until } from "../support/scratch.ts";
import { ANSWER_PROJECT, FIX, scriptedAgent, WRONG } from "../support/scripted-agent.ts";
import { plannedFiles, WRITE_ITEM } from "../support/split-plan.ts";
import { splitProject } from "../support/split-workflow.ts";
import { claudeEvents, streamed } from "../workspace/gateway/provider.ts";
import { standInCli } from "../workspace/gateway/stand-in-cli.ts";

const DAY = "refs/untilgreen-spend/day";
const costs = (usd: number, work: string) => `echo '{"cost_usd": ${usd}}' > "$LOOP_DIR/usage.json"; ${work}`;
const loopFile = (limits: object, more = {}) => ({ ".github/loops/fix.yml": stringify({ limits, ...more }) });
const amounts = (text: string) =>
  JSON.parse(text).entries.map(({ spentUsd, reserved }) => (reserved ? [spentUsd, reserved.usd] : spentUsd));
const onGitHub = (gh) => (gh.git("for-each-ref", DAY) ? amounts(gh.git("show", `${DAY}:day.json`)) : []);
const recordOf = ({ dir }) => join(dir, ".git/untilgreen/day.json");
const inClone = (project) => amounts(readFileSync(recordOf(project), "utf8"));
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** Labels ten issues, and starts all their jobs at once. */
async function tenAtOnce({ alice, run }, options = {}) {
  const events = [];
  for (let made = 0; made < 10; made++)
    events.push(await alice.label(await alice.openIssue({ title: `Task ${made}`, body: "Forty-two." }), "loop"));
  return Promise.all(events.map((event) => run(event, options)));
}

describe("ten tasks that start at once under day_usd: 30", () => {
  test("overshoot by at most one attempt for each running agent that cannot be stopped", async () => {
    const limits = { day_usd: 30, attempt_usd: 7, attempts: 9, stall: 0 };
    const bed = await hostedProject({ "*": costs(7, WRONG) }, { files: loopFile(limits) });
    const jobs = await tenAtOnce(bed);
    // Four attempts fit. The fifth gets the last $2, and nothing can stop it there.
    expect(bed.agent.runs()).toHaveLength(5);
    expect(onGitHub(bed.gh)).toEqual([7, 7, 7, 7, 7]);
    expect(new Set(jobs.map(({ outputs }) => outputs.outcome))).toEqual(new Set(["over_budget"]));
  }, 240_000);

  test("overshoot by at most one call for each that can", async () => {
    const script = `${WRONG}; while call; do :; done; exit 1`;
    const { provider, env } = await standInCli(script, streamed(...claudeEvents(2)));
    const files = loopFile({ day_usd: 30, attempt_usd: 7, attempts: 9, stall: 0 }, { agent: "claude" });
    const bed = await hostedProject({}, { files, inputs: { "agent-command": "", sandbox: "required" } });
    await tenAtOnce(bed, { env });
    const attempts = onGitHub(bed.gh);
    const spentUsd = provider.requests.length * 2;
    expect(sum(attempts)).toBeCloseTo(spentUsd);
    expect(spentUsd).toBeGreaterThanOrEqual(30);
    // Each call costs $2, and at most five agents can hold a reservation together.
    expect(spentUsd).toBeLessThanOrEqual(30 + 5 * 2);
  }, 240_000);
});

test("a task that is held back says when /loop will start it, and /loop then does", async () => {
  const { gh, alice, run, label, agent } = await hostedProject(
    { "*": costs(6, FIX) },
    { files: loopFile({ day_usd: 5 }) },
  );
  expect((await label()).outputs.outcome).toBe("passed");
  const issue = await alice.openIssue({ title: "Another", body: "Forty-two." });
  expect((await run(await alice.label(issue, "loop"))).outputs.outcome).toBe("over_budget");
  const record = JSON.parse(gh.git("show", `${DAY}:day.json`));
  const roomAt = new Date(Math.ceil(Date.parse(record.entries[0].at) / 60_000) * 60_000 + 86_400_000).toISOString();
  const { body } = gh.comments(issue).at(-1);
  expect(body).toContain("Held back by the day's limit");
  expect(body).toContain(`Comment \`/loop\` after **${roomAt.slice(0, 16).replace("T", " ")} UTC**`);
  expect(gh.issues.find(({ number }) => number === issue).labels).toContain("untilgreen: waiting");
  expect(agent.runs()).toHaveLength(1);

  const aDayEarlier = new Date(Date.parse(record.entries[0].at) - 86_400_000).toISOString();
  const older = localProject({
    "day.json": JSON.stringify(record).replace(`"at":"${record.entries[0].at}`, `"at":"${aDayEarlier}`),
  });
  gh.git("fetch", older.dir, `+main:${DAY}`);
  expect((await run(await alice.comment(issue, "/loop"))).outputs.outcome).toBe("passed");
});

test("a lost runner's reservation is given back, less what it spent", async () => {
  const { gh, alice, issue, start, run, agent } = await hostedProject(
    { "*": `[ -e "$HERE/first" ] && { ${costs(1, FIX)}; exit; }; touch "$HERE/first"; ${costs(4, PAUSE)}` },
    { files: loopFile({ day_usd: 20 }) },
  );
  const job = start(await alice.label(issue, "loop"));
  await until(() => onGitHub(gh)[0]?.[0] === 4);
  const other = await alice.openIssue({ title: "Another", body: "Forty-two." });
  await run(await alice.label(other, "loop"));
  expect(gh.comments(other).at(-1).body).toContain("running tasks have reserved \\$16.00");

  job.kill("SIGKILL");
  await job.done;
  rmSync(join(agent.folder, "paused"));
  const { outputs, log } = await run(await alice.comment(other, "/loop"));
  expect(log).toContain("only $16.00 of limits.day_usd is left");
  expect(outputs.outcome).toBe("passed");
  expect(onGitHub(gh)).toEqual([4, 1]);
});

test("a round for failed CI that is held back keeps the failure for the next", async () => {
  const files = loopFile({ day_usd: 5, ci_rounds: 1 });
  const steps = { "*": costs(5, `${FIX}; echo $LOOP_ROUND >> NOTES.md`) };
  const { gh, alice, run, label, agent } = await hostedProject(steps, { files });
  await label();
  const jobs = [{ name: "lint", conclusion: "failure", log: "Error: the notes are too short\n" }];
  expect((await run(gh.finishCi({ sha: gh.pulls[0].headSha, workflow: "CI", jobs }))).outputs.outcome).toBe(
    "over_budget",
  );
  gh.git("update-ref", "-d", DAY);
  await run(await alice.comment(2, "/loop"));
  expect(agent.prompt("3.1")).toContain("the notes are too short");
});

describe("split jobs", () => {
  test("start only as many of a plan's items as the day can pay for", async () => {
    const files = plannedFiles([[], [], []], { loop: "limits: { day_usd: 4, attempt_usd: 2, attempts: 1 }" });
    const { gh, label, next, statusComments } = await splitProject({ "*": costs(2, WRITE_ITEM) }, { files });
    expect(await label()).toMatchObject({ matrix: [1, 2], outcome: "in_progress" });
    expect(await next()).toMatchObject({ matrix: [3], outcome: "over_budget" });
    expect(statusComments().at(-1).body).toMatch(/Held back.*Comment `\/loop` after/s);
    expect(onGitHub(gh)).toEqual([4]);
  });

  test("charge attempt_usd for an attempt with no cost, and not the whole round", async () => {
    const { gh, label } = await splitProject({ "*": FIX }, { files: loopFile({ day_usd: 30, attempt_usd: 2 }) });
    await label();
    expect(onGitHub(gh)).toEqual([2]);
  });

  test("reserve the whole round, stop at it, and give back the rest", async () => {
    const { gh, alice, run, label, agent } = await splitProject(
      { "*": `[ -e "$HERE/first" ] && { ${costs(4, WRONG)}; exit; }; touch "$HERE/first"; ${costs(23, FIX)}` },
      { files: loopFile({ day_usd: 30, task_usd: 25 }) },
    );
    const reserved = [];
    expect((await label({ prepare: () => reserved.push(...onGitHub(gh)) })).outcome).toBe("passed");
    expect(reserved).toEqual([[0, 25]]);
    expect(onGitHub(gh)).toEqual([23]);

    const issue = await alice.openIssue({ title: "Another", body: "Forty-two." });
    expect((await run(await alice.label(issue, "loop"))).outcome).toBe("over_budget");
    expect(onGitHub(gh)).toEqual([23, 8]);
    expect((await run(await alice.comment(issue, "/loop"))).outcome).toBe("over_budget");
    expect(agent.runs()).toHaveLength(3);
    expect(
      gh
        .comments(issue)
        .concat(gh.comments(issue + 1))
        .at(-1).body,
    ).toMatch(/`\/loop` after \*\*[\d-]+ [\d:]+ UTC/);
  });
});

describe("on a laptop", () => {
  test("a killed run's reservation is given back, less what it spent, and a resume does not count that twice", async () => {
    const bed = loopedProject(
      { "*": `[ -e "$HERE/first" ] && { ${costs(1, FIX)}; exit; }; touch "$HERE/first"; ${costs(4, PAUSE)}` },
      { limits: { day_usd: 20 } },
    );
    const { project } = bed;
    const killed = await pausedRun(bed, "run", "First", "--no-switch");
    await until(() => inClone(project)[0][0] === 4);
    expect((await bed.run("--no-switch")).reason).toContain("running tasks have reserved $16.00");
    await killed.kill();
    expect((await bed.run("--no-switch")).stderr).toContain("only $16.00 of limits.day_usd is left");
    expect(await project.json("resume", "--task", "loop/first")).toMatchObject({ outcome: "passed", cost_usd: 5 });
    expect(inClone(project).sort()).toEqual([1, 1, 4]);
  });

  test("an agent that reports no cost is charged its reservation, and makes no second attempt", async () => {
    const { project, run } = loopedProject({ "*": WRONG }, { limits: { day_usd: 30, attempt_usd: 2 } });
    const { reason, stderr } = await run();
    expect(reason).toContain("did not report its usage");
    expect(stderr).toContain("agent reported no cost, so all $2.00 that was reserved counts");
    expect(inClone(project)).toEqual([2]);
  });

  test("so is one that the round's time cuts off, and the next task is told that this is assumed", async () => {
    const { run } = loopedProject({ "*": "sleep 60" }, { limits: { day_usd: 2, round_time: "4s" } });
    expect((await run("--no-switch")).outcome).toBe("timeout");
    expect((await run()).reason).toContain("used up: $2.00 counts for agents or jobs that reported no cost");
  });

  test("one skill's cost does not hide that the next reported none", async () => {
    const steps = { "*": `[ -e "$HERE/first" ] || { touch "$HERE/first"; ${costs(0.01, FIX)}; }` };
    const { project, run } = loopedProject(steps, { skills: ["implement", "docs"], limits: { day_usd: 2 } });
    await run();
    expect(inClone(project)).toEqual([2]);
  });

  test("a killed reviewer's cost stays counted, and a killed agent's output is kept", async () => {
    const reviewer = scriptedAgent({ "*": costs(4, PAUSE) });
    const loop = { limits: { day_usd: 20 }, review: { agent: { command: reviewer.command } } };
    const bed = loopedProject({ "1.1": costs(1, `echo Half way; ${FIX}; ${PAUSE}`) }, loop);
    await (await pausedRun(bed, "run")).kill();
    const reviewing = await pausedRun({ ...bed, agent: reviewer }, "resume");
    await until(() => inClone(bed.project).flat().includes(4));
    await reviewing.kill();
    expect((await bed.project.cli("log", "1.1", "agent")).stdout).toContain("Half way");
  });

  test("a limit that is set or raised on the base branch holds for a task that began before", async () => {
    const { project, agent, run } = loopedProject({ "*": costs(3, WRONG) }, { limits: { attempts: 1 } });
    const resumeUnder = (usd: number) => {
      project.write(loopFile({ day_usd: usd }, { checks: "./test.sh" }));
      project.commitAll();
      return project.json("resume");
    };
    await run("--no-switch");
    await resumeUnder(2);
    expect((await project.json("resume")).outcome).toBe("over_budget");
    expect((await resumeUnder(50)).outcome).toBe("max_attempts");
    expect(agent.runs()).toEqual(["1.1", "2.1", "4.1"]);
  });

  test("a review waits for room too, and then runs without another attempt", async () => {
    const reviewer = scriptedAgent({ "*": costs(1, `echo '{"approved": true, "issues": []}'`) });
    const loop = { limits: { day_usd: 5 }, review: { agent: { command: reviewer.command } } };
    const { project, agent, run } = loopedProject({ "*": costs(5, FIX) }, loop);
    expect((await run()).reason).toMatch(/^the checks pass, but the review has not run, since the day's \$5.00/);
    rmSync(recordOf(project));
    expect(await project.json("resume")).toMatchObject({ outcome: "passed", attempts: 0 });
    expect(agent.runs()).toHaveLength(1);
    expect(inClone(project)).toEqual([1]);
  });

  test("a last attempt that the day cut off does not end the task as a failure", async () => {
    const { env } = await standInCli("while call; do :; done; exit 1", streamed(...claudeEvents(0.2)));
    const files = loopFile(
      { day_usd: 0.3, attempts: 1 },
      { agent: "claude", checks: "./test.sh", sandbox: "required" },
    );
    const result = await localProject({ ...ANSWER_PROJECT, ...files }, { env }).json("run");
    expect(result).toMatchObject({ outcome: "over_budget", cost_usd: 0.4 });
    expect(result.stderr).toContain("claude was stopped at limits.day_usd");
  });

  test("a damaged record starts no agent, and is left as it is", async () => {
    const { project, agent, run } = loopedProject({ "*": costs(1, FIX) }, { limits: { day_usd: 5 } });
    project.write({ ".git/untilgreen/day.json": "{" });
    expect(await run()).toMatchObject({
      outcome: "check_error",
      reason: expect.stringContaining("is damaged; delete"),
    });
    expect(agent.runs()).toEqual([]);
    expect(project.read(".git/untilgreen/day.json")).toBe("{");
  });
});
