import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { startAppProcess } from "../support/app-process.ts";
import { hostedProject } from "../support/hosted-project.ts";
import { localProject } from "../support/local-project.ts";
import { dist } from "../support/scratch.ts";
import { FIX } from "../support/scripted-agent.ts";

async function withApp(steps) {
  const project = await hostedProject(steps);
  project.gh.settings.appPermissions = parse(readFileSync("app.yml", "utf8")).default_permissions;
  const app = await startAppProcess(dist, project.gh.appEnv());
  onTestFinished(() => app.stop());
  project.gh.sendWebhooksTo(app.webhookUrl);
  return { ...project, app };
}

test("acknowledges and dispatches a writer's label, comment and review, with only app.yml's permissions", async () => {
  const { gh, alice, issue, run } = await withApp({ "*": FIX });
  await alice.label(issue, "loop");
  await gh.settled();
  expect((await run(gh.dispatches[0].event)).outputs.outcome).toBe("passed");
  await alice.comment(2, "/loop shorter, please");
  await gh.settled();
  await alice.review(2, { state: "CHANGES_REQUESTED", body: "No", comments: [] });
  await gh.settled();
  expect(gh.dispatches.map(({ event }) => event.payload.inputs.number)).toEqual(["1", "2", "2"]);
  expect(gh.reactions).toHaveLength(3);
});

test("does nothing for a reader", async () => {
  const { gh, issue } = await withApp({ "*": FIX });
  await gh.as("mallory").label(issue, "loop");
  await gh.as("mallory").comment(issue, "/loop");
  await gh.settled();
  expect([gh.dispatches, gh.reactions]).toEqual([[], []]);
});

test.each([{}, { WEBHOOK_SECRET: "development" }])("refuses to start with the webhook secret %j", async (secret) => {
  const project = localProject({}, { commit: false, env: { APP_ID: "1", PRIVATE_KEY: "dummy", ...secret } });
  expect(await project.cli("app")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/^untilgreen: .*WEBHOOK_SECRET.*\n$/),
  });
});
