import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";

export interface AppProcess {
  url: string;
  webhookUrl: string;
  /** What the app has logged so far. */
  output(): string;
  stop(): Promise<void>;
}

const startLimitMs = 30_000;

/**
 * Starts `untilgreen app` from the bundles in `dist`, on loopback, and waits until it answers.
 * `env` holds Probot's variables; nothing is inherited.
 */
export async function startAppProcess(dist: string, env: Record<string, string>): Promise<AppProcess> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  // Probot reads the .env of its working directory, which in a checkout may hold a real app's key.
  const cwd = mkdtempSync(join(tmpdir(), "untilgreen-app-"));
  const child = execa(process.execPath, [join(dist, "cli.js"), "app"], {
    cwd,
    env: { ...env, HOME: cwd, HOST: "127.0.0.1", PORT: String(port) },
    extendEnv: false,
    stdin: "ignore",
    all: true,
    buffer: false,
    reject: false,
  });
  let output = "";
  child.all.setEncoding("utf8").on("data", (text) => {
    output += text;
  });

  async function stop(): Promise<void> {
    child.kill();
    await child;
    rmSync(cwd, { recursive: true, force: true });
  }

  const deadline = Date.now() + startLimitMs;
  while (!(await isHealthy(url))) {
    if (child.exitCode !== null || child.signalCode !== null || Date.now() > deadline) {
      await stop();
      throw new Error(`the app did not come up at ${url}; it said:\n${output}`);
    }
    await sleep(50);
  }
  return { url, webhookUrl: `${url}/api/github/webhooks`, output: () => output, stop };
}

function isHealthy(url: string): Promise<boolean> {
  return fetch(`${url}/healthz`, { signal: AbortSignal.timeout(startLimitMs) }).then(
    (response) => response.ok,
    () => false,
  );
}

/** Probot takes PORT=0 to mean 3000, so the port is found for it. */
async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
