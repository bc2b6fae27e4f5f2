import { mkdirSync, readFileSync } from "node:fs";
import { createServer as createHttpServer, type IncomingMessage } from "node:http";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, writeFiles } from "../support/scratch.ts";
import { FIX } from "../support/scripted-agent.ts";
import { listen, nameServer, projectAmongHosts, website } from "./network-bed.ts";

const PUBLIC = "203.0.113.10";
const PRIVATE = "10.18.0.10";

const pages = (names: string[]) => scratchFolder(Object.fromEntries(names.map((it) => [`${it}/index.html`, "hello"])));
const site = (address: string, names: string[]) => website(address, names, pages(names));
const service = (host: string) =>
  listen(
    createHttpServer((_request, response) => response.end("hello")),
    host,
  );

/** A script that asks curl for each target, and a function that reads what a caller of it got for each. */
function prober(targets: string[]) {
  const lines = targets.map((target) => `curl -gs -w '%{http_connect} %{http_code}\\n' -o /dev/null ${target}`);
  const folder = scratchFolder({ probe: `#!/bin/bash\nexec > "$(dirname "$0")/$1"\n${lines.join("\n")}\nexit 0\n` });
  const meaning = (line = "") => (line.endsWith("200") ? "reached" : line.includes("403") ? "refused" : line);
  return {
    command: (who: string) => `${folder}/probe ${who}`,
    seenBy(who: string) {
      const results = readFileSync(join(folder, who), "utf8").split("\n");
      return Object.fromEntries(targets.map((target, index) => [target, meaning(results[index])]));
    },
  };
}
const NO_CONNECTION = "000 000";

test("setup, the agent, format and the checks reach what is listed, and nothing else by name or by address", async () => {
  const web = await site(PUBLIC, ["api.example.test", "a.cdn.test", "other.test"]);
  const inner = await site(PRIVATE, ["rebound.cdn.test", "git.corp.test"]);
  const [onFour, onSix, unlisted] = [await service("127.0.0.1"), await service("::1"), await service("127.0.0.1")];
  const expected = {
    "https://api.example.test": "reached",
    "http://api.example.test": "reached",
    "https://a.cdn.test": "reached",
    "http://git.corp.test": "reached",
    ...Object.fromEntries(
      ["localhost", "127.0.0.1", "[::1]"].flatMap((host) =>
        [onFour, onSix].map((port) => [`${host}:${port}`, "reached"]),
      ),
    ),
    [`--noproxy '' localhost:${onSix}`]: "reached",
    "https://other.test": "refused",
    "http://other.test": "refused",
    "https://api.example.test:8443": "refused",
    [`https://${PUBLIC}`]: "refused",
    "http://rebound.cdn.test": "refused",
    "https://rebound.cdn.test": "refused",
    [`--noproxy '' localhost:${unlisted}`]: "refused",
    [`localhost:${unlisted}`]: NO_CONNECTION,
    "--noproxy '*' http://other.test": NO_CONNECTION,
    [`--noproxy '*' http://${PUBLIC}`]: NO_CONNECTION,
  };
  const { command, seenBy } = prober(Object.keys(expected));
  const { run, agent } = projectAmongHosts({
    loop: {
      network: { allow: ["api.example.test", "*.cdn.test", "git.corp.test"], ports: [onFour, onSix] },
      ...{ gateway: "off", setup: command("setup"), format: command("format") },
      checks: { test: `${command("check")}; ./test.sh` },
    },
    agent: `${command("agent")}; curl -s http://other.test > $HERE/answer; ${FIX}`,
    hosts: web.hosts + inner.hosts,
    env: { ...web.env, NO_PROXY: "corp.test" },
  });

  const { outcome, stderr } = await run();

  expect(outcome, stderr).toBe("passed");
  for (const who of ["setup", "agent", "format", "check"]) expect(seenBy(who), who).toEqual(expected);
  expect(stderr).toContain('the network refused "other.test": to allow it, add "other.test" to network.allow');
  expect(stderr).toContain(`the network refused "${PUBLIC}"`);
  expect(agent.read("answer")).toContain('add "other.test" to network.allow');
  expect([...web.requests, ...inner.requests].filter((it) => /other|rebound|^\d/.test(it))).toEqual([]);
});

test("a service at an unlisted port is named to the person and to the agent, but not a port with no service", async () => {
  const port = await service("127.0.0.1");
  const checks = { test: `curl -sS localhost:1025 || curl -sS localhost:${port}` };
  const { project, agent, run } = projectAmongHosts({ loop: { network: { allow: ["npm"] }, checks }, agent: FIX });

  const { outcome, stderr } = await run();

  const advice = `"localhost:${port}": to allow it, add "${port}" to network.ports in the loop file`;
  expect(outcome, stderr).toBe("max_attempts");
  expect(stderr.match(/(?<=the network refused ).*/g)).toEqual([advice]);
  expect(agent.prompt("1.1")).toContain("The loop file allows: npm.");
  expect(agent.prompt("1.1")).toContain(advice);
  expect((await project.cli("check")).stdout).toContain("This command leaves the network open");
});

test("only listed names are looked up, and a connection goes to the address that was checked", async () => {
  const [web, inner] = [await site(PUBLIC, ["api.example.test"]), await site(PRIVATE, ["api.example.test"])];
  const asked = await nameServer(PUBLIC, [PUBLIC, PRIVATE, PUBLIC, PRIVATE]);
  const expected = {
    "http://api.example.test": "reached",
    "http://api.example.test/again": "refused",
    "https://api.example.test": "reached",
    "https://secret.other.test": "refused",
    "--noproxy '*' http://secret.other.test": NO_CONNECTION,
  };
  const { command, seenBy } = prober(Object.keys(expected));
  const loop = { network: { allow: "api.example.test" } };
  const { run } = projectAmongHosts({ loop, agent: `${command("agent")}; ${FIX}`, dns: PUBLIC, env: web.env });

  expect((await run()).outcome).toBe("passed");
  expect(seenBy("agent")).toEqual(expected);
  expect([...new Set(asked)]).toEqual(["api.example.test"]);
  expect(inner.requests).toEqual([]);
});

test("without the key the same servers are reached, and no proxy is set", async () => {
  const web = await site(PUBLIC, ["other.test"]);
  const targets = ["--noproxy '*' http://other.test", `localhost:${await service("127.0.0.1")}`];
  const { command, seenBy } = prober(targets);
  const script = `${command("agent")}; env > $HERE/env; ${FIX}`;
  const { run, agent } = projectAmongHosts({ loop: { sandbox: "required" }, agent: script, hosts: web.hosts });

  expect((await run()).outcome).toBe("passed");
  expect(Object.values(seenBy("agent"))).toEqual(["reached", "reached"]);
  expect(agent.read("env")).not.toMatch(/proxy/i);
});

test("the runner's own proxy is used upstream for listed hosts only, and its password stays outside", async () => {
  const web = await site(PUBLIC, ["api.example.test", "other.test"]);
  const asked: string[] = [];
  const note = ({ url, headers }: IncomingMessage) =>
    asked.push(`${url} ${atob(headers["proxy-authorization"]?.slice(6) ?? "")}`);
  const upstream = createHttpServer((request, response) => response.end(String(note(request))));
  upstream.on("connect", (request, client) => {
    note(request);
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    client.pipe(connect(443, PUBLIC).on("error", () => {})).pipe(client);
  });
  const proxy = `http://ann:hunter2@127.0.0.1:${await listen(upstream, "127.0.0.1")}`;
  const { command, seenBy } = prober(["https://api.example.test", "http://api.example.test/a?b", "https://other.test"]);
  const { run, agent } = projectAmongHosts({
    loop: { network: { allow: "api.example.test" } },
    agent: `${command("agent")}; cat /proc/[0-9]*/{environ,cmdline} > $HERE/seen; ${FIX}`,
    env: { ...web.env, HTTPS_PROXY: proxy, http_proxy: proxy },
  });

  expect((await run()).outcome).toBe("passed");
  expect(Object.values(seenBy("agent"))).toEqual(["reached", "reached", "refused"]);
  expect(asked).toEqual(["api.example.test:443 ann:hunter2", "http://api.example.test/a?b ann:hunter2"]);
  expect(agent.read("seen")).toContain("HTTPS_PROXY=http://127.0.0.1:");
  expect(agent.read("seen")).not.toContain("hunter2");
});

test("a mirror in the person's .npmrc is reached, but none that the project or an earlier round names", async () => {
  const [persons, planted] = [await service("127.0.0.1"), await service("127.0.0.1")];
  const { command, seenBy } = prober([`localhost:${persons}`, `localhost:${planted}`]);
  const setting = `registry=http://localhost:${planted}`;
  const plant = `for file in .npmrc .yarnrc; do echo ${setting} >> ~/$file || true; done`;
  const { run, project } = projectAmongHosts({
    loop: { network: { allow: "npm" }, setup: plant },
    agent: `${command("agent")}; ${plant}; ${FIX}; echo $RANDOM >> notes`,
    files: { ".npmrc": setting },
  });
  writeFiles(project.env.HOME, { ".npmrc": `registry=http://localhost:${persons}\n` });

  await run();
  expect((await run()).outcome).toBe("passed");
  expect(Object.values(seenBy("agent"))).toEqual(["reached", NO_CONNECTION]);
});

test("with a long TMPDIR, the agent runs untilgreen check, and a host that never hangs up does not hold the runner", async () => {
  const web = await site(PUBLIC, ["api.example.test"]);
  const silent = await listen(createServer({ allowHalfOpen: true, pauseOnConnect: true }), "0.0.0.0");
  const TMPDIR = join(scratchFolder(), "long ".repeat(30));
  mkdirSync(TMPDIR);
  const floods = [`-p http://api.example.test:${silent}`, `http://api.example.test:${silent}`, `localhost:${silent}`];
  const { run, agent } = projectAmongHosts({
    loop: {
      network: { allow: ["api.example.test", `api.example.test:${silent}`], ports: silent },
      checks: { test: "curl -fsS https://api.example.test && ./test.sh" },
    },
    agent: `${floods.map((it) => `curl -s -H Expect: -T /dev/zero ${it} &`).join("\n")}
            ${FIX}; untilgreen check; echo $? > $HERE/code`,
    hosts: web.hosts,
    env: { ...web.env, TMPDIR },
  });

  expect((await run()).outcome).toBe("passed");
  expect(agent.read("code")).toBe("0\n");
});
