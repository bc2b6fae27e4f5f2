import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { createNodeMiddleware, Probot } from "probot";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { type StandIn, startStandIn } from "./index.ts";
import { runJob, startJob } from "./runner.ts";
import { appClient, client, FILES } from "./test-client.ts";

let gh: StandIn;
beforeEach(async () => {
  gh = await startStandIn({ files: FILES });
});
afterEach(() => gh.close());

function actionThat(script: string): string {
  writeFileSync(join(gh.state.scratch, "action.js"), script);
  return gh.state.scratch;
}

test("everything that people do gives a webhook that fits GitHub's schema", async () => {
  const alice = gh.as("alice");
  const issue = await alice.openIssue({ title: "Bug" });
  const head_sha = await alice.push("fix", { "b.txt": "b\n", "a.txt": null });
  const pull = await alice.openPull({ head: "fix", title: "Fix", body: "Fixes #1" });
  for (const number of [issue, pull]) {
    await alice.label(number, "loop");
    await alice.editIssue(number, { title: "Renamed" });
    const { payload } = await alice.comment(number, "hello");
    expect("pull_request" in payload.issue).toBe(number === pull);
    await alice.editComment(payload.comment.id, "hello again");
    await alice.unlabel(number, "loop");
    await alice.close(number);
    await alice.reopen(number);
  }
  const actions = [{ label: "Again", description: "Another round", identifier: "again" }];
  const check = await client(gh, gh.appToken()).rest("POST check-runs", {
    name: "c",
    head_sha,
    conclusion: "neutral",
    actions,
  });
  expect((await alice.pressButton(check.data.id, "again")).payload.check_run.pull_requests).toMatchObject([
    { number: pull },
  ]);
  await alice.merge(pull);
  expect(gh.issues[0]?.state).toBe("closed");
  expect(gh.git("ls-tree", "--name-only", "main")).toBe(".github\nb.txt");
  await alice.push("theirs", { "c.txt": "c" });
  const fork = await gh.as("mallory").openPull({ head: "theirs", title: "From a fork", fork: true });
  expect((await alice.label(fork, "loop")).payload.pull_request.head.repo.full_name).toBe("mallory/demo");
  expect(gh.problems).toEqual([]);
});

test("Probot accepts the signed webhooks, answers as the app, and can have one redelivered", async () => {
  const { APP_ID: appId, PRIVATE_KEY: privateKey, WEBHOOK_SECRET: secret } = gh.appEnv();
  const probot = new Probot({ appId, privateKey, secret, baseUrl: `${gh.url}/api/v3`, logLevel: "fatal" });
  const middleware = await createNodeMiddleware(
    (app) =>
      app.on("issues.opened", (it) => it.octokit.rest.reactions.createForIssue(it.issue({ content: "eyes" as const }))),
    { probot },
  );
  const server = createServer(middleware).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  gh.sendWebhooksTo(`http://127.0.0.1:${(server.address() as AddressInfo).port}/api/github/webhooks`);
  await gh.as("alice").openIssue({ title: "Bug" });
  await gh.settled();
  expect(gh.reactions).toMatchObject([{ user: "untilgreen[bot]", content: "eyes" }]);

  const app = await appClient(gh);
  const [first] = (await app.rest("GET /app/hook/deliveries")).data;
  await app.rest(`POST /app/hook/deliveries/${first.id}/attempts`);
  await gh.settled();
  expect(gh.deliveries[1]).toMatchObject({ guid: first.guid, redelivery: true, status: 200 });
});

test("a job gets a checkout, its inputs, and a token that dies with it", async () => {
  const dist = actionThat(`
    const fs = require("node:fs"), { env } = process;
    fetch(env.GITHUB_API_URL + "/repos/acme/demo/actions/runs/" + env.GITHUB_RUN_ID, { headers: { authorization: "token " + env.INPUT_TOKEN } })
      .then((response) => response.json())
      .then((run) => {
        fs.appendFileSync(env.GITHUB_OUTPUT, "status=" + run.status + "\\nfile<<END\\n" + fs.readFileSync("a.txt") + "END\\n");
        fs.appendFileSync(env.GITHUB_STEP_SUMMARY, run.display_title);
        console.log(env.VITEST);
      });`);
  const event = await gh.as("alice").dispatch("untilgreen.yml", { number: "3" });
  const job = startJob(gh, { dist, event, inputs: { token: "${{ github.token }}" } });
  const outputs = { status: "in_progress", file: "one\ntwo" };
  expect(await job.done).toEqual({ exitCode: 0, log: "undefined\n", outputs, summary: "loop #3" });
  expect(gh.runs).toMatchObject([{ id: job.runId, conclusion: "success" }]);
  expect(gh.events.at(-1)?.name).toBe("workflow_run");
  expect((await client(gh, job.token).rest("GET /repos/acme/demo")).status).toBe(401);
});

test("cancelling a run interrupts its job", async () => {
  const event = await gh.as("alice").dispatch("untilgreen.yml");
  const done = runJob(gh, { dist: actionThat("setInterval(() => {}, 1000)"), event });
  await client(gh).rest(`POST actions/runs/${gh.runs[0]?.id}/cancel`);
  expect((await done).exitCode).toBe(130);
  expect(gh.runs[0]?.conclusion).toBe("cancelled");
});
