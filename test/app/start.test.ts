import { copyFileSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { freePort } from "../stand-in/app-process.ts";
import { appKeys } from "../stand-in/tokens.ts";
import { hostedProject } from "../support/hosted-project.ts";
import { localProject } from "../support/local-project.ts";
import { dist, scratchFolder } from "../support/scratch.ts";
import { eventually } from "./with-app.ts";

test.each([
  ["WEBHOOK_SECRET", ""],
  ["WEBHOOK_SECRET", "development"],
  ["PORT", "80a"],
  ["PRIVATE_KEY", "dummy"],
])("refuses to start, in one line, with %s=%s", async (name, value) => {
  const good = { APP_ID: "1", PRIVATE_KEY: appKeys().privateKey, WEBHOOK_SECRET: "dummy" };
  const loopback = { HOST: "127.0.0.1", GHE_HOST: `127.0.0.1:${await freePort()}` };
  const project = localProject({}, { commit: false, env: { ...good, ...loopback, [name]: value } });
  expect(await project.cli("app")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(new RegExp(`^untilgreen: .*${name}.*\n$`)),
  });
});

test("the Dockerfile's command runs on the files that it copies, and has each missed webhook sent again once", async () => {
  const { gh, alice, issue } = await hostedProject({});
  const PORT = String(await freePort());
  gh.sendWebhooksTo(`http://127.0.0.1:${PORT}/api/github/webhooks`);
  const label = await alice.label(issue, "loop");
  await gh.deliver(label);
  // More than a page, with the label on the last.
  for (let i = 0; i < 100; i++) await alice.comment(issue, "Chatter");
  await gh.settled();

  const dockerfile = readFileSync("Dockerfile", "utf8");
  const cwd = scratchFolder({});
  for (const file of /^COPY (.*) \.\/$/m.exec(dockerfile)?.[1].split(" ") ?? [])
    copyFileSync(join(dist, file.replace(/^dist\//, "")), join(cwd, basename(file)));
  const env = { ...gh.appEnv(), PORT, HOST: "127.0.0.1", HOME: cwd };
  const start = (line: RegExp) =>
    execa(process.execPath, JSON.parse(line.exec(dockerfile)?.[1] ?? "").slice(1), { cwd, env, extendEnv: false });

  for (const count of [101, 0]) {
    const app = start(/^CMD (.*)/m);
    onTestFinished(() => void app.kill());
    let log = "";
    app.stdout.on("data", (text) => {
      log += text;
    });
    await eventually(() => expect(log).toContain(`"count":${count},`));
    await start(/^HEALTHCHECK CMD (.*)/m);
    await gh.settled();
    app.kill();
    await app;
    expect(gh.dispatches).toHaveLength(1);
  }
}, 60_000);
