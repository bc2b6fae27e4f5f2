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
  /** Waits for a log line with this message. */
  logged(message: string): Promise<void>;
  /** Waits for the webhooks under way, and for the work that the app goes on with after answering them. */
  settled(github: { settled(): Promise<void> }): Promise<void>;
  /** Sends SIGTERM, and waits for the app to end. */
  stop(): Promise<void>;
  exitCode(): number | null;
}

const startLimitMs = 30_000;

/**
 * Starts `untilgreen app` from the bundles in `dist`, on loopback, and waits until it answers.
 * `env` holds Probot's variables; nothing is inherited.
 */
export async function startAppProcess(dist: string, env: Record<string, string>): Promise<AppProcess> {
  const port = env.PORT ?? (await freePort());
  const url = `http://127.0.0.1:${port}`;
  // Probot reads the .env of its working directory, which in a checkout may hold a real app's key.
  const cwd = mkdtempSync(join(tmpdir(), "untilgreen-app-"));
  const child = execa(process.execPath, [join(dist, "cli.js"), "app"], {
    cwd,
    env: { ...env, HOME: cwd, HOST: "127.0.0.1", PORT: String(port) },
    extendEnv: false,
    stdin: "ignore",
    forceKillAfterDelay: startLimitMs,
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
  const count = (message: string) => output.split(`"msg":"${message}"`).length - 1;
  async function until(what: string, isSo: () => boolean): Promise<void> {
    for (const end = Date.now() + startLimitMs; !isSo(); await sleep(20)) {
      if (Date.now() > end) throw new Error(`the app never ${what}; it said:\n${output}`);
    }
  }
  const logged = (message: string) => until(`logged "${message}"`, () => count(message) > 0);
  async function settled(github: { settled(): Promise<void> }): Promise<void> {
    for (let seen = -1; seen !== count("accepted"); await github.settled()) {
      seen = count("accepted");
      await until("finished its work", () => count("accepted") === count("handled") + count("given up"));
    }
  }
  return {
    logged,
    settled,
    url,
    webhookUrl: `${url}/api/github/webhooks`,
    output: () => output,
    stop,
    exitCode: () => child.exitCode,
  };
}

function isHealthy(url: string): Promise<boolean> {
  return fetch(`${url}/healthz`, { signal: AbortSignal.timeout(startLimitMs) }).then(
    (response) => response.ok,
    () => false,
  );
}

/** The app refuses PORT=0, since nobody could tell GitHub where it listens. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
