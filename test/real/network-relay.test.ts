import { createHash, randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { expect, onTestFinished, test } from "vitest";
import { Repository } from "../../src/git/repository.ts";
import { WorkTree } from "../../src/git/work-tree.ts";
import type { RoundEvent } from "../../src/model/events.ts";
import type { Command } from "../../src/model/loop.ts";
import type { Network } from "../../src/model/network.ts";
import type { RunOptions } from "../../src/process/run.ts";
import { Checkout } from "../../src/workspace/checkout.ts";
import { ACCEPTED, greeting, SOCKET_NAME } from "../../src/workspace/network/wire.ts";
import type { Role } from "../../src/workspace/sandbox/layout.ts";
import { bubblewrapSandbox, type Extras } from "../../src/workspace/sandbox/sandbox.ts";
import { localProject } from "../support/local-project.ts";
import { dist, scratchFolder, until } from "../support/scratch.ts";
import { listen } from "./network-bed.ts";

const CLOSED: Network = { allow: [], ports: [] };

/** A real sandbox over a small repository, and the events that it emits. */
async function sandboxWith(network: Network | undefined, { env: more = {}, skippedIds = 0 } = {}) {
  const project = localProject({ "a.txt": "a\n" });
  const base = scratchFolder();
  const at = (path: string) => join(base, path);
  const repo = await Repository.open(project.dir, project.env);
  onTestFinished(() => repo.close());
  const checkout = new Checkout(repo, new WorkTree(repo, at("index")), "main", project.git("rev-parse", "HEAD"));
  const layout = {
    ...{ root: repo.root, files: repo.root, privateFolders: [repo.commonDir], env: { ...project.env, ...more } },
    ...{ scratch: at("round"), loopDir: at("round/loop"), binDir: at("round/bin"), checkCache: at("round/cache") },
    ...{ homes: at("round/homes"), setupHome: at("round/setup-home"), ownCode: [dist], readOnly: [], agentHome: [] },
    skippedIds,
  };
  const events: RoundEvent[] = [];
  const sandbox = bubblewrapSandbox(checkout, layout, network, (event) => void events.push(event));
  onTestFinished(() => sandbox.close());
  let logs = 0;
  async function run(
    command: Command,
    { role = "check", addresses, ...options }: Extras & Partial<RunOptions> & { role?: Role } = {},
  ) {
    const stdout = at(`log-${logs++}`);
    const all = { cwd: repo.root, stdout, timeoutMs: 60_000, signal: new AbortController().signal, ...options };
    const { how, code } = await sandbox.run(role, {}, (launcher) => launcher.run(command, all), { addresses });
    return { how, code, output: readFileSync(stdout, "utf8") };
  }
  return { run, at, events };
}

const service = (host = "127.0.0.1") =>
  listen(
    createHttpServer((_request, response) => response.end("hello")),
    host,
  );

test.each([0, 100])("a command ends as it does in an open network, with %i skipped ids", async (skippedIds) => {
  const stdin = join(scratchFolder({ input: "typed\n" }), "input");
  const hook = join(scratchFolder({ hook: "echo hooked\n" }), "hook");
  const env = { NODE_OPTIONS: "--require ./missing.js", BASH_ENV: hook, "odd-name": "kept" };
  const commands: Command[] = [
    "exit 3",
    "kill -KILL $$",
    "sleep 600 & echo left running",
    "sleep 0 & wait; pwd -P | xargs basename",
    ["no-such-program"],
    ["cat"],
    ["printenv", "odd-name", "NODE_OPTIONS"],
    ["grep", "^Sig[IB]", "/proc/self/status"],
    ["ls", "/proc/self/fd"],
  ];
  const endings = async (network: Network | undefined) => {
    const { run } = await sandboxWith(network, { env, skippedIds });
    const all = [];
    for (const command of commands) all.push(await run(command, { stdin }));
    // The shell names a killed process by its id.
    return all.map((ending) => ({ ...ending, output: ending.output.replace(/ +\d+ Killed/, " Killed") }));
  };

  const closed = await endings(CLOSED);
  expect(closed).toEqual(await endings(undefined));
  expect(closed.map(({ code }) => code)).toEqual([3, null, 0, 0, 127, 0, 0, 0, 0]);
});

test("process ids are still skipped", async () => {
  const { run } = await sandboxWith(CLOSED, { skippedIds: 100 });
  expect(Number((await run("echo $$")).output)).toBeGreaterThan(100);
});

test("a command that is asked to stop still has the network", async () => {
  const port = await service();
  const { run, at } = await sandboxWith({ allow: [], ports: [port] });
  const stop = new AbortController();
  const script = `trap 'curl -s localhost:${port}; exit' TERM; sleep 600 & : > ${at("started")}; wait`;
  const ending = run(script, { signal: stop.signal });
  await until(() => existsSync(at("started")));
  stop.abort();
  expect(await ending).toMatchObject({ how: "cancelled", output: "hello" });
});

test("a listed port passes a large stream whole, and answers a client that has finished sending", async () => {
  const hashing = createServer({ allowHalfOpen: true }, async (socket) => {
    const hash = createHash("sha256");
    await pipeline(socket, hash, { end: false });
    socket.end(hash.digest("hex"));
  });
  const port = await listen(hashing, "127.0.0.1");
  const { run, at } = await sandboxWith({ allow: [], ports: [port] });
  const bytes = randomBytes(20 << 20);
  writeFileSync(at("data"), bytes);
  const client = `process.stdin.pipe(net.connect(${port}, "localhost")).pipe(process.stdout)`;

  const { output } = await run(["node", "-e", client], { stdin: at("data") });
  expect(output).toBe(createHash("sha256").update(bytes).digest("hex"));
});

test("a listed port with no service is reset, and a command's own server is reached", async () => {
  const { run } = await sandboxWith({ allow: [], ports: [15432] });
  const own = `http.createServer((_, response) => response.end("own")).listen(8080, () =>
    child_process.exec("curl -s localhost:8080", (_, body) => process.exit(console.log(body))))`;

  expect((await run(["node", "-e", own])).output).toBe("own\n");
  expect((await run("cat < /dev/tcp/127.0.0.1/15432")).output).toContain("Connection reset");
});

test("an agent's addresses are open for it alone, even while a check runs beside it", async () => {
  // 127.0.0.2 stands for a company's own host: it is private, and is reached through the proxy.
  const addresses = [`http://127.0.0.1:${await service()}`, `http://127.0.0.2:${await service("127.0.0.2")}`];
  const { run, at } = await sandboxWith(CLOSED);
  const probe = addresses.map((url) => `curl -s -o /dev/null -w '%{http_code} ' ${url} || true`).join("; ");
  const waiting = `${probe}; touch ${at("started")}; until [ -e ${at("done")} ]; do sleep 0.05; done`;

  const agent = run(waiting, { role: "agent", addresses });
  await until(() => existsSync(at("started")));
  expect((await run(`${probe}; touch ${at("done")}`)).output).toBe("000 403 ");
  expect((await agent).output).toBe("200 200 ");
  expect((await run(probe, { role: "reviewer" })).output).toBe("000 403 ");
});

test("the runner's socket serves only a running command's token, and only for its ports", async () => {
  const [listed, unlisted] = await Promise.all(
    [1, 2].map(() =>
      listen(
        createServer((it) => it.end()),
        "127.0.0.1",
      ),
    ),
  );
  const { run, at } = await sandboxWith({ allow: [], ports: [listed] });
  const answer = (token: string, port: number) => {
    const socket = connect(at(`round/network/${SOCKET_NAME}`));
    socket.write(greeting(token, port));
    return text(socket);
  };
  const save = `cat /proc/1/cmdline > ${at("part")}; mv ${at("part")} ${at("cmdline")}`;
  const running = run(`${save}; until [ -e ${at("done")} ]; do sleep 0.05; done`);
  await until(() => existsSync(at("cmdline")));
  const token = /relay\.js ([\da-f]{32})/.exec(readFileSync(at("cmdline"), "utf8"))?.[1] ?? "";

  expect(await answer(token, listed)).toBe(ACCEPTED);
  expect(await answer(token, unlisted)).toBe("");
  expect(await answer("0".repeat(32), listed)).toBe("");
  writeFileSync(at("done"), "");
  await running;
  expect(await answer(token, listed)).toBe("");
});

test("each refused host is emitted once, over all commands", async () => {
  const { run, events } = await sandboxWith(CLOSED);
  await run("curl -s https://Other.test. https://other.test http://203.0.113.11:81 || true");
  await run("curl -s --noproxy '' https://other.test localhost:6379 || true");

  expect(events).toEqual([
    { kind: "host-refused", host: "other.test", port: 443, why: "unlisted" },
    { kind: "host-refused", host: "203.0.113.11", port: 81, why: "unlisted" },
    { kind: "host-refused", host: "localhost", port: 6379, why: "loopback" },
  ]);
});

test("an allowed host that is down gives 502", async () => {
  const { run } = await sandboxWith(CLOSED);
  const { output } = await run("curl -sSp http://127.0.0.2:18099", { addresses: ["http://127.0.0.2:18099"] });
  expect(output).toContain("502");
});
