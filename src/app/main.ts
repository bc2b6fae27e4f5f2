import { once } from "node:events";
import { createServer } from "node:http";
import { Octokit } from "octokit";
import { createNodeMiddleware, createProbot, ProbotOctokit } from "probot";
import { failedDeliveries, redeliver } from "../github/deliveries.ts";
import { messageOf, UsageError } from "../model/errors.ts";
import { oneLine } from "../text/format.ts";
import { addHandlers } from "./handlers.ts";
import { InFlight } from "./in-flight.ts";
import { readSettings } from "./settings.ts";

const REQUEST_TIMEOUT_MS = 20_000;

// Probot's client gets Octokit's plugins, since the code in github/ expects them. Throttling is off, because it spaces
// writes by 1 to 3 s and webhooks would queue up. InFlight obeys rate limits and retries instead.
const AppOctokit = ProbotOctokit.plugin(...Octokit.plugins).defaults((options: object) => ({
  ...options,
  throttle: { enabled: false },
  retry: { enabled: false },
}));

const fetchWithTimeout: typeof fetch = (url, init) =>
  fetch(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });

async function main(): Promise<void> {
  const { env } = process;
  const { privateKey, port, bots } = readSettings(env);
  const probot = createProbot({
    env: { LOG_FORMAT: "json", LOG_LEVEL: "info", ...env },
    // Given a REDIS_URL, Probot would download a client for its throttling.
    overrides: { privateKey, Octokit: AppOctokit, redisConfig: undefined, request: { fetch: fetchWithTimeout } },
  });
  const inFlight = new InFlight();
  const webhooks = await createNodeMiddleware((app) => addHandlers(app, inFlight, bots), { probot });
  const { log } = probot;

  const server = createServer(async (request, response) => {
    // A connection that is kept alive would hold up the shutdown.
    response.on("finish", () => server.listening || request.socket.end());
    if (request.url === "/healthz") response.end("ok\n");
    else if (!(await webhooks(request, response)) && !response.headersSent) response.writeHead(404).end();
  });
  await once(server.listen(port, env.HOST), "listening").catch((error) => {
    throw new UsageError(`the app cannot listen (${messageOf(error)}); set another PORT or HOST`);
  });
  log.info({ address: server.address() }, "listening");

  async function shutDown(signal: string): Promise<void> {
    // Remove the handlers, so that a second signal ends the process at once.
    process.off("SIGTERM", shutDown).off("SIGINT", shutDown);
    log.info({ signal }, "shutting down");
    await once(server.close(), "close");
    await inFlight.finish();
    log.info("stopped");
  }
  process.on("SIGTERM", shutDown).on("SIGINT", shutDown);

  try {
    const app = (await probot.auth()) as unknown as Octokit;
    const failed = await failedDeliveries(app, () => server.listening);
    for (const [guid, id] of failed) {
      if (!server.listening) return;
      await redeliver(app, id).catch((error) => log.warn({ guid, cause: messageOf(error) }, "not redelivered"));
    }
    log.info({ count: failed.length }, "asked for the failed webhooks again");
  } catch (error) {
    log.error({ cause: messageOf(error) }, "could not list the failed webhooks; check APP_ID and the private key");
  }
}

main().catch((error) => {
  process.stderr.write(`untilgreen: ${oneLine(messageOf(error), 1000)}\n`);
  process.exitCode = 2;
});
