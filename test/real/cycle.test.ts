import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { parse, stringify } from "yaml";
import { stateLabel } from "../../src/model/state-labels.ts";
import { startAppProcess } from "../stand-in/app-process.ts";
import { type Delivery, startStandIn } from "../stand-in/index.ts";
import { ANSWER_PROJECT, FIX, scriptedAgent } from "../support/scripted-agent.ts";
import { runWorkflow, workflowPath } from "./act.ts";
import { readmeWorkflow } from "./shipped-workflows.ts";

const ANSWER_THE_REVIEW = `echo "Six times seven." > why.txt
id=$(sed -n 's/^### \\(.*\\): answer.txt:1$/\\1/p' "$LOOP_DIR/prompt.md")
printf '{"%s": "Explained in why.txt."}' "$id" > "$LOOP_DIR/replies.json"`;

/** The answer project with a shipped workflow, in which only the agent and the check are changed. */
async function projectWith(shipped: string) {
  const agent = scriptedAgent({ "1.1": FIX, "2.1": ANSWER_THE_REVIEW });
  const workflow = parse(shipped);
  const step = workflow.jobs.loop.steps.at(-1);
  step.with = { ...step.with, agent: undefined, "agent-command": agent.command, check: "./test.sh", sandbox: "off" };
  const gh = await startStandIn({
    files: { ...ANSWER_PROJECT, [workflowPath]: stringify(workflow, { lineWidth: 0 }) },
  });
  onTestFinished(gh.close);
  const alice = gh.as("alice");
  async function run(event: Delivery, skipped = false) {
    const result = await runWorkflow(gh, { event, skipped });
    expect(result.succeeded, result.log).toBe(true);
    return result.outputs;
  }
  const issue = await alice.openIssue({ title: "The answer is off by one" });
  return { gh, agent, alice, issue, run };
}

type Project = Awaited<ReturnType<typeof projectWith>>;

test.each(["the app", "only the workflow"])("label, review, round 2 and merge gate, with %s", async (setUp) => {
  const hasApp = setUp === "the app";
  const project = await projectWith(hasApp ? readFileSync("examples/with-app.yml", "utf8") : readmeWorkflow());
  const { gh, agent, alice, issue, run } = project;
  const app = hasApp ? await startApp(project) : undefined;
  /** Runs what GitHub would for an event, and then what that dispatched. Gives the last run's outputs. */
  let taken = 0;
  async function follow(event: Delivery) {
    let outputs = app ? {} : await run(event);
    for (await app?.settled(gh); taken < gh.dispatches.length; await app?.settled(gh))
      outputs = await run(gh.dispatches[taken++].event);
    return outputs;
  }
  const gates = (sha: string) => gh.statuses(sha).flatMap((it) => (it.context === "untilgreen" ? it.state : []));

  expect(await follow(await alice.label(issue, "loop"))).toMatchObject({ outcome: "passed" });
  const [pull] = gh.pulls;
  const first = pull.headSha;
  expect(gates(first)).toEqual(["success"]);

  const comments = [{ path: "answer.txt", line: 1, body: "Say why it is 42." }];
  expect(await follow(await alice.review(pull.number, { comments }))).toMatchObject({ outcome: "passed" });

  expect(agent.runs()).toEqual(["1.1", "2.1"]);
  expect(agent.prompt("2.1")).toContain("Say why it is 42.");
  expect(gh.git("diff", "--name-only", first, pull.headSha).trim()).toBe("why.txt");
  const [, ...replies] = gh.threads(pull.number)[0].comments;
  expect(replies).toMatchObject([{ body: expect.stringMatching(`Explained in why.txt.[^]*${pull.headSha}`) }]);
  // The first commit's gate closed while round 2 ran, and then got its own verdict back.
  expect(gates(first)).toEqual(["success", "pending", "success"]);
  expect(gates(pull.headSha)).toEqual(["success"]);
  expect(gh.pulls).toMatchObject([{ draft: false }]);
  expect(gh.checkRuns.filter(({ name }) => name === "untilgreen / round")).toHaveLength(hasApp ? 2 : 0);
  expect(gh.dispatches.map(({ actor }) => actor)).toEqual(
    hasApp ? ["untilgreen[bot]", "untilgreen[bot]"] : ["github-actions[bot]"],
  );

  const pushed = await alice.push(pull.head, { "notes.txt": "Mine.\n" });
  expect(gates(pushed)).toEqual([]);
  await follow(gh.events.findLast(({ payload }) => payload.action === "synchronize") as Delivery);
  expect([gates(pushed)[0], agent.runs()]).toEqual(["success", ["1.1", "2.1"]]);
});

test("the README's workflow starts no runner for unrelated events, but does for a command on a later line", async () => {
  const { gh, alice, issue, run } = await projectWith(readmeWorkflow());
  const sha = gh.git("rev-parse", "main").trim();
  await run(await alice.comment(issue, "See src/loop.ts, or type `/loop`."), true);
  await run(await alice.label(issue, "loophole"), true);
  await run(gh.finishCi({ sha, workflow: "CI", jobs: [{ name: "test", conclusion: "failure" }] }), true);
  await run(await alice.comment(issue, "Hello.\r\n/LOOP help"));
  expect(gh.comments(issue).at(-1)?.body).toContain("/loop stop");
});

test("while a task waits, the README's workflow starts a runner for a person's plain comment, and for no bot or label", async () => {
  const { gh, alice, issue, run } = await projectWith(readmeWorkflow());
  await run(await alice.label(issue, stateLabel("working")), true);
  await run(await alice.comment(issue, "How is it going?"), true);
  await run(await alice.label(issue, stateLabel("waiting")), true);
  await run(await alice.label(issue, "bug"), true);
  await run(await gh.as("untilgreen[bot]").comment(issue, "Which answer do you want?"), true);
  await run(await alice.comment(issue, "Forty-two."));
});

async function startApp({ gh }: Project) {
  gh.settings.appPermissions = parse(readFileSync("app.yml", "utf8")).default_permissions;
  const app = await startAppProcess(process.env.TEST_DIST ?? "", gh.appEnv());
  onTestFinished(app.stop);
  gh.sendWebhooksTo(app.webhookUrl);
  return app;
}
