import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hostedProject } from "../support/hosted-project.ts";
import { until } from "../support/scratch.ts";
import { FIX, WRONG } from "../support/scripted-agent.ts";

type Project = Awaited<ReturnType<typeof hostedProject>>;

const WAIT = 'until [ -e "$HERE/go" ]; do sleep 0.1; done';
const letGo = ({ agent }: Project) => writeFileSync(join(agent.folder, "go"), "");
const lastComment = ({ gh }: Project, number: number) => gh.comments(number).at(-1)?.body;

async function inFirstAttempt(project: Project) {
  const job = project.start(await project.alice.label(project.issue, "loop"));
  await until(() => project.agent.runs().includes("1.1"));
  return job;
}

test("makes at most 40 requests for three attempts, and 8 when idle", async ({ annotate }) => {
  const { gh, alice, run, label } = await hostedProject({ "*": WRONG, "1.3": FIX });
  expect((await label()).outputs).toMatchObject({ outcome: "passed", attempts: "3" });
  const round = gh.requests.splice(0).length;
  expect((await run(await alice.dispatch("untilgreen.yml", { number: "2" }))).outputs.outcome).toBe("idle");
  await annotate(`requests: ${round} for the round, ${gh.requests.length} when idle`);
  expect(round).toBeLessThanOrEqual(40);
  expect(gh.requests.length).toBeLessThanOrEqual(8);
});

test("goes on with attempt 3 on the same branch after a cancelled run", async () => {
  const project = await hostedProject({ "1.1": WRONG, "1.2": WAIT, "1.3": FIX });
  const { gh, agent, ledger } = project;
  const job = await inFirstAttempt(project);
  await until(() => agent.runs().includes("1.2"));
  job.kill("SIGINT");
  await job.done;
  const [paid] = ledger().rounds[0].attempts;
  expect((await project.run(await project.alice.comment(1, "/loop"))).outputs).toMatchObject({ outcome: "passed" });
  expect([agent.runs(), gh.pulls.length]).toEqual([["1.1", "1.2", "1.3"], 1]);
  expect(ledger().rounds[0].attempts[0]).toEqual(paid);
});

test("carries three comments made during a round into one more, and cancels nothing", async () => {
  const project = await hostedProject({ "1.1": `${WAIT}; ${FIX}`, "2.1": "echo why > NOTES.md" });
  const { gh, agent, alice, run } = project;
  const job = await inFirstAttempt(project);
  await alice.comment(1, "/loop add apples");
  await alice.comment(1, "/loop add pears");
  expect((await run(await alice.comment(1, "/loop add plums"))).outputs.outcome).toBe("idle");
  letGo(project);
  expect((await job.done).outputs.outcome).toBe("passed");
  await run(gh.dispatches[0].event);
  expect(agent.prompt("2.1")).toMatch(/apples.*pears.*plums/s);
  expect([agent.runs(), gh.dispatches.length, gh.runs.some((it) => it.cancelRequested)]).toEqual([
    ["1.1", "2.1"],
    1,
    false,
  ]);
});

test("gives the agent an outsider's issue as it was approved, with nothing hidden", async () => {
  const { gh, agent, alice, run } = await hostedProject({ "*": FIX });
  const mallory = gh.as("mallory");
  const issue = await mallory.openIssue({ title: "Wrong answer", body: "Make it 42.<!-- unseen words -->" });
  await mallory.comment(issue, "It began on Monday.");
  const event = await alice.label(issue, "loop");
  await mallory.editIssue(issue, { title: "Later title", body: "Later body" });
  await mallory.comment(issue, "Later comment");
  await run(event);
  expect(agent.prompt("1.1")).toContain("> Make it 42.");
  expect(agent.prompt("1.1")).toContain("> It began on Monday.");
  expect(agent.prompt("1.1")).not.toMatch(/Later (title|body|comment)|unseen words/);
});

test("hears writers and listed bots, once each, and no stranger", async () => {
  const { gh, agent, alice, run } = await hostedProject({ "*": FIX }, { inputs: { bots: "Triage[bot]" } });
  for (const login of ["mallory", "nobody", "other[bot]"]) await gh.as(login).comment(1, "/loop help\n/loop do it now");
  await gh.as("triage[bot]").comment(1, "/loop status");
  await alice.comment(1, "/loop stpo");
  const event = await alice.comment(1, "/loop budget 7");
  expect([(await run(event)).exitCode, (await run(event)).exitCode]).toEqual([0, 0]);
  expect(
    gh
      .comments(1)
      .slice(6)
      .map(({ body }) => body),
  ).toEqual([
    expect.stringContaining("no task here"),
    expect.stringMatching(/stpo.*is no command.*\/loop help/s),
    expect.stringContaining("$7"),
  ]);
  expect(agent.runs()).toEqual([]);
});

test("goes by a person's permission, not by what the event calls them", async () => {
  const { gh, agent, run } = await hostedProject({ "*": FIX });
  const ask = async (login: string, association: string) => {
    const event = await gh.as(login).comment(1, "/loop");
    event.payload.comment.author_association = association;
    return (await run(event)).outputs.outcome;
  };
  expect([await ask("mallory", "MEMBER"), await ask("alice", "CONTRIBUTOR")]).toEqual(["idle", "passed"]);
  expect(agent.runs()).toEqual(["1.1"]);
});

test("hears the person whose own token it works with", async () => {
  const { gh, alice, run } = await hostedProject({});
  const event = await alice.comment(1, "/loop help");
  for (const _ of [1, 2]) await run(event, { inputs: { token: gh.personalToken("alice") } });
  expect(gh.comments(1).map(({ body }) => body)).toEqual(["/loop help", expect.stringContaining("| Command |")]);
});

test("refuses an unknown loop once, and then runs the one that a label names", async () => {
  const files = { ".github/loops/docs.yml": "goal_state: The answer is right" };
  const project = await hostedProject({ "*": FIX }, { files });
  const { alice, run, ledger } = project;
  await alice.comment(1, "/loop run dcos");
  await alice.label(1, "loop:docs");
  expect((await run(await alice.comment(1, "/loop run dcos"))).exitCode).toBe(2);
  expect(lastComment(project, 1)).toMatch(/Could not start.*dcos/s);
  expect((await run(await alice.comment(1, "/loop"))).outputs.outcome).toBe("passed");
  expect(ledger().rounds.map(({ loop }) => loop)).toEqual(["docs"]);
});

test("starts nothing after an early stop, and loses no feedback by it", async () => {
  const project = await hostedProject({ "*": FIX });
  const { agent, alice, run } = project;
  await alice.comment(1, "/loop mind the apples");
  await run(await alice.comment(1, "/loop stop"));
  expect([agent.runs(), lastComment(project, 1)]).toEqual([[], expect.stringContaining("Stopped")]);
  await run(await alice.comment(1, "/loop"));
  expect(agent.prompt("1.1")).toContain("mind the apples");
});

test("sees a stop between attempts by itself, and goes on at continue", async () => {
  const project = await hostedProject({ "1.1": `${WAIT}; ${WRONG}`, "*": FIX });
  const { gh, agent, alice, run } = project;
  const job = await inFirstAttempt(project);
  const stop = await alice.comment(1, "/loop stop");
  letGo(project);
  expect((await job.done).outputs.outcome).toBe("stopped");
  await run(stop);
  expect([agent.runs(), gh.pulls[0].draft, lastComment(project, 1)]).toEqual([
    ["1.1"],
    true,
    expect.stringContaining("Stopped"),
  ]);
  expect((await run(await alice.comment(1, "/loop continue"))).outputs.outcome).toBe("passed");
});

test("cancels the run that has the task on a stop, and has the next one say so", async () => {
  const project = await hostedProject({ "*": WAIT });
  const job = await inFirstAttempt(project);
  await project.run(await project.alice.comment(1, "/loop stop"));
  expect((await job.done).outputs.outcome).toBe("stopped");
  await project.run(project.gh.dispatches[0].event);
  expect([project.agent.runs(), project.gh.dispatches.length]).toEqual([["1.1"], 1]);
  expect(lastComment(project, 1)).toContain("Stopped");
});

test("opens no pull request for an issue that is closed during the round", async () => {
  const project = await hostedProject({ "1.1": `${WAIT}; ${WRONG}`, "*": FIX });
  const { gh, agent, alice, run } = project;
  const job = await inFirstAttempt(project);
  await alice.close(1);
  letGo(project);
  await job.done;
  await run(await alice.comment(1, "/loop"));
  expect([agent.runs(), gh.pulls]).toEqual([["1.1"], []]);
});

test("posts the agent's question, and goes on with an answer of one word", async () => {
  const project = await hostedProject({ "1.1": 'echo "Which base?" > "$LOOP_DIR/blocked.md"', "2.1": FIX });
  const { agent, alice, run, label } = project;
  expect((await label()).outputs.outcome).toBe("needs_input");
  expect(lastComment(project, 1)).toMatch(/A question.*Which base\?/s);
  expect((await run(await alice.comment(1, "/loop decimal"))).outputs.outcome).toBe("passed");
  expect(agent.prompt("2.1")).toContain("Which base?");
  expect(agent.prompt("2.1")).toContain("decimal");
});

test("lets continue approve only what was shown", async () => {
  const files = { "test/answer.test.sh": "grep -qx 42 answer.txt\n" };
  const project = await hostedProject(
    { "1.1": `${WAIT}; echo true > test/answer.test.sh` },
    { files, inputs: { check: "sh test/answer.test.sh", "max-attempts": "1" } },
  );
  const { gh, agent, alice, run, gate } = project;
  const job = await inFirstAttempt(project);
  gh.advanceClock(-1000);
  const early = await alice.comment(1, "/loop continue");
  gh.advanceClock(1000);
  letGo(project);
  expect((await job.done).outputs.outcome).toBe("needs_approval");
  await run(early);
  expect(lastComment(project, 1)).toContain("Nothing was approved");
  expect(gate()?.state).not.toBe("success");
  await run(await alice.comment(2, "/loop continue"));
  expect([agent.runs(), gate()?.state, gh.pulls[0].draft]).toEqual([["1.1"], "success", false]);
});

test("first publishes what an earlier wake-up could not, in one status comment under a new identity", async () => {
  const { gh, agent, alice, run, label, statusComments, gate } = await hostedProject({ "*": FIX });
  gh.settings.actionsMayCreatePulls = false;
  expect((await label()).outputs.outcome).toBe("publish_error");
  await run(await alice.dispatch("untilgreen.yml", { number: "1" }), { inputs: { token: gh.appToken() } });
  expect([agent.runs(), gh.pulls.length, gate()?.state, statusComments().length]).toEqual([["1.1"], 1, "success", 1]);
});

test("spend carries over a cancelled run, and /loop budget goes on with a task that had run out", async () => {
  const pay = `echo '{"cost_usd": 1}' > $LOOP_DIR/usage.json`;
  const steps = {
    "1.1": `${pay}; echo a > answer.txt`,
    "1.2": `${pay}; echo yes > $HERE/busy; sleep 60`,
    "*": `${pay}; echo 42 > answer.txt`,
  };
  const { agent, alice, issue, start, run } = await hostedProject(steps, { inputs: { "budget-usd": "2" } });
  const event = await alice.label(issue, "loop");
  const job = start(event);
  await until(() => agent.read("busy"));
  job.kill("SIGINT");
  await job.done;
  expect((await run(event)).outputs).toMatchObject({ outcome: "over_budget", "cost-usd": "2" });
  expect((await run(await alice.comment(issue, "/loop budget $5"))).outputs).toMatchObject({
    outcome: "passed",
    "cost-usd": "3",
  });
});
