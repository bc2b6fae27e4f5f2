import { createServer } from "node:http";
import { createNodeMiddleware, createProbot } from "probot";
import { messageOf, UsageError } from "../model/errors.ts";
import { oneLine } from "../model/text.ts";
import { addHandlers } from "./handlers.ts";

async function main(): Promise<void> {
  const { env } = process;
  const missing = [
    !env.APP_ID && "APP_ID",
    !env.PRIVATE_KEY && !env.PRIVATE_KEY_PATH && "PRIVATE_KEY",
    // Probot's default, which anyone could sign with.
    (env.WEBHOOK_SECRET ?? "development").trim().replace(/^development$/, "") === "" && "WEBHOOK_SECRET",
  ].filter(Boolean);
  if (missing.length > 0)
    throw new UsageError(`the app needs a real ${missing.join(", ")}; set them from the GitHub App's settings page`);

  const probot = createProbot();
  const webhooks = await createNodeMiddleware(addHandlers, {
    probot,
    webhooksPath: env.WEBHOOK_PATH ?? "/api/github/webhooks",
  });
  const server = createServer(async (request, response) => {
    if (request.url === "/healthz") response.end("ok\n");
    else if (!(await webhooks(request, response))) response.writeHead(404).end();
  });
  await new Promise<void>((resolve, reject) =>
    server.on("error", reject).listen(Number(env.PORT ?? 3000), env.HOST, resolve),
  );
  probot.log.info({ address: server.address() }, "listening");
}

main().catch((error) => {
  process.stderr.write(`untilgreen: ${oneLine(messageOf(error), 1000)}\n`);
  process.exitCode = 2;
});
