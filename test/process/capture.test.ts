import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { capture } from "../../src/process/capture.ts";
import { identityOf, isRunning } from "../../src/process/identity.ts";
import { scratchFolder, until } from "../support/scratch.ts";

const env = { PATH: process.env.PATH };
const shell = (script: string) => ["/bin/sh", "-c", script];

test("a time limit ends git and its transport helper, though the server never answers", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  let open = 0;
  server.on("connection", (socket) => {
    open++;
    socket.on("error", () => {});
    socket.on("close", () => open--).resume();
  });
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/repo.git`;
  const cwd = scratchFolder();
  const { exitCode } = await capture(["git", "ls-remote", url], { cwd, env: { ...env, HOME: cwd }, timeoutMs: 500 });
  expect(exitCode).toBeNull();
  await until(() => open === 0);
});

test.each([
  ["time", "wait", { timeoutMs: 2000 }],
  ["output", "yes", { mostBytes: 1000 }],
])("a limit on %s ends a grandchild that holds the pipes", async (_, rest, limit) => {
  const cwd = scratchFolder();
  const { exitCode } = await capture(shell(`sleep 9999 & echo $! > pid; ${rest}`), { cwd, env, ...limit });
  expect(exitCode).toBeNull();
  await until(() => !isRunning(identityOf(Number(readFileSync(join(cwd, "pid"), "utf8")))));
});

test("keeps what was printed before the limit on output", async () => {
  const { stdout } = await capture(["yes"], { env, mostBytes: 1000 });
  expect(stdout.toString("utf8", 0, 1000)).toBe("y\n".repeat(500));
});

test("a program leads its own process group, so Ctrl-C does not reach it", async () => {
  expect((await capture(shell("kill -0 -$$"), { env })).exitCode).toBe(0);
});

test("a program gets exactly the environment that it is given", async () => {
  const { stdout } = await capture(["/usr/bin/env"], { env: { ONLY: "this", UNSET: undefined } });
  expect(stdout.toString()).toBe("ONLY=this\n");
});

test("bytes pass through unchanged", async () => {
  const input = Buffer.from([0, 255, 13, 10, 10]);
  expect((await capture(["cat"], { env, input })).stdout).toEqual(input);
});

test("a program that fails without reading its input is reported in its own words", async () => {
  const result = await capture(shell("echo no >&2; exit 3"), { env, input: Buffer.alloc(8 << 20) });
  expect(result).toEqual({ exitCode: 3, stdout: Buffer.alloc(0), stderr: "no\n" });
});

test("a program that cannot start has no exit code, and the reason is in stderr", async () => {
  const result = await capture([join(scratchFolder(), "absent")], { env });
  expect(result).toEqual({ exitCode: null, stdout: Buffer.alloc(0), stderr: expect.stringContaining("ENOENT") });
});
