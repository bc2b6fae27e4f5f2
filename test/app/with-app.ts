import { readFileSync } from "node:fs";
import { onTestFinished, vi } from "vitest";
import { parse } from "yaml";
import { startAppProcess } from "../stand-in/app-process.ts";
import { hostedProject } from "../support/hosted-project.ts";
import { dist } from "../support/scratch.ts";

export const eventually = <T>(check: () => T) => vi.waitFor(check, { timeout: 20_000 });

/** The answer project with examples/with-app.yml, and the app with only the permissions of app.yml. */
export async function withApp(steps: Record<string, string>, env: Record<string, string> = {}) {
  const workflow = { ".github/workflows/untilgreen.yml": readFileSync("examples/with-app.yml", "utf8") };
  const project = await hostedProject(steps, { files: workflow, inputs: { bots: "untilgreen" } });
  const { gh } = project;
  gh.settings.appPermissions = parse(readFileSync("app.yml", "utf8")).default_permissions;
  const app = await startAppProcess(dist, { ...gh.appEnv(), ...env });
  onTestFinished(() => app.stop());
  await app.logged("asked for the failed webhooks again");
  gh.sendWebhooksTo(app.webhookUrl);
  const settled = () => app.settled(gh);
  const lastDispatch = async () => {
    await settled();
    return gh.dispatches.at(-1)?.event;
  };
  return {
    ...project,
    app,
    settled,
    lastDispatch,
    woken: () => gh.dispatches.map(({ inputs }) => Number(inputs.number)),
    roundChecks: () => gh.checkRuns.filter(({ name }) => name === "untilgreen / round"),
    /** Runs the job that the app dispatched last, and lets the app see its end. */
    async runDispatched() {
      const result = await project.run(await lastDispatch());
      await settled();
      return result.outputs;
    },
  };
}
