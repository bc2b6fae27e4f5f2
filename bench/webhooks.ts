import { spawn } from "node:child_process";
import { createHmac, generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { type Figure, median, ms, percentile, sized } from "./figure.ts";
import { serveApi } from "./loopback-api.ts";
import { bundle, ENV, newFolder } from "./programs.ts";

const PER_SECOND = 200;
const INSTALLATIONS = 100;
const MOST_P99_MS = 250;
const SECRET = randomUUID();

const isCommand = (number: number) => number % 10 === 0;
// Ten webhooks in a row share an installation. Otherwise the commands would reach only a tenth of the installations.
const installationOf = (number: number) => (Math.floor(number / 10) % INSTALLATIONS) + 1;

function commentOn(number: number): string {
  const id = installationOf(number);
  const owner = { login: `owner-${id}` };
  return JSON.stringify({
    action: "created",
    installation: { id },
    repository: { name: "project", full_name: `${owner.login}/project`, default_branch: "main", owner },
    sender: { login: "writer", type: "User" },
    // Brings the payload to about the 10 kB of a real one.
    issue: { number, state: "open", body: "Some words. ".repeat(800) },
    comment: { id: number, node_id: `IC_${number}`, body: isCommand(number) ? "/loop" : "Thank you." },
  });
}

/** Whether it was answered with success, within the 10 s that GitHub waits. */
function deliver(port: number, agent: Agent, body: string): Promise<boolean> {
  const headers = {
    "content-type": "application/json",
    "x-github-event": "issue_comment",
    "x-github-delivery": randomUUID(),
    "x-hub-signature-256": `sha256=${createHmac("sha256", SECRET).update(body).digest("hex")}`,
  };
  const options = { host: "127.0.0.1", port, path: "/api/github/webhooks", method: "POST", headers, agent };
  return new Promise((settle) => {
    request({ ...options, signal: AbortSignal.timeout(10_000) }, (answer) => settle(answer.resume().statusCode === 200))
      .on("error", () => settle(false))
      .end(body);
  });
}

async function startApp(apiUrl: string) {
  const spare = await serveApi(() => undefined);
  await spare.close();
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const env = {
    ...ENV,
    APP_ID: "1",
    PRIVATE_KEY: privateKey.export({ type: "pkcs8", format: "pem" }).toString(),
    WEBHOOK_SECRET: SECRET,
    HOST: "127.0.0.1",
    PORT: String(spare.port),
    GHE_HOST: new URL(apiUrl).host,
    GHE_PROTOCOL: "http",
  };
  const app = spawn(process.execPath, [bundle("app")], { cwd: newFolder(), env, stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => app.kill());
  const ended = once(app, "close");
  await new Promise((ready, fail) => {
    app.stdout.on("data", (chunk) => chunk.includes("listening") && ready(undefined));
    ended.then(() => fail(new Error("the app ended before it listened")), fail);
  });
  return { port: spare.port, stop: () => app.kill() && ended };
}

export async function webhooks(): Promise<Figure[]> {
  const seconds = sized(30, 6);
  const dispatched = new Set<string>();
  const api = await serveApi((path, body) => {
    if (path.includes("/hook/deliveries")) return [];
    if (path.endsWith("/access_tokens"))
      return { token: "dummy-token", expires_at: new Date(Date.now() + 3_600_000), permissions: {} };
    if (path.endsWith("/permission")) return { permission: "write" };
    if (path.endsWith("/reactions")) return {};
    if (!path.endsWith("/dispatches")) return undefined;
    dispatched.add(`${/owner-(\d+)/.exec(path)?.[1]}#${JSON.parse(body).inputs.number}`);
    return {};
  });
  const app = await startApp(api.url);
  // GitHub's deliveries share no connection.
  const agent = new Agent({ keepAlive: false });
  const numbers = Array.from({ length: seconds * PER_SECOND }, (_, index) => index + 1);
  const pending: Promise<{ ok: boolean; wait: number }>[] = [];
  const start = performance.now();
  for (const number of numbers) {
    // Timed from when it was due, and sent without waiting for earlier answers, so that a queue cannot hide.
    const due = start + (number * 1000) / PER_SECOND;
    while (performance.now() < due) await sleep(due - performance.now());
    pending.push(deliver(app.port, agent, commentOn(number)).then((ok) => ({ ok, wait: performance.now() - due })));
  }
  const answers = await Promise.all(pending);
  await app.stop();
  await api.close();

  const commands = numbers.filter(isCommand);
  const woken = commands.filter((number) => dispatched.has(`${installationOf(number)}#${number}`)).length;
  const answered = answers.filter(({ ok }) => ok).length;
  const lost = numbers.length - answered + commands.length - woken;
  const waits = answers.map(({ wait }) => wait);
  const p99 = percentile(waits, 0.99);
  return [
    {
      what: `The app, ${PER_SECOND} webhooks a second for ${seconds} s`,
      target: `none lost, p99 under ${MOST_P99_MS} ms`,
      measured: `${lost} lost, p99 ${ms(p99)}`,
      met: lost === 0 && p99 < MOST_P99_MS,
      detail: `${answered} of ${numbers.length} answered, ${woken} of ${commands.length} commands dispatched, median ${ms(median(waits))}, slowest ${ms(percentile(waits, 1))}`,
    },
  ];
}
