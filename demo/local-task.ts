import { whyUnusable } from "../src/workspace/sandbox/bubblewrap.ts";
import { inMinimistCheckout } from "./checkout.ts";
import { scriptedAgent, scriptedCommand } from "./choose-agent.ts";
import { describeSetUp, detail, heading } from "./screen.ts";

/** `npm start -- --local`: the CLI fixes the bug on a branch of a temporary repository. */
export async function showLocalTask(dist: string): Promise<void> {
  const noSandbox = await whyUnusable(process.env);
  heading("untilgreen: a task on your own machine");
  detail("The CLI is the real bundle. It works in a temporary repository, which is removed afterwards.");
  describeSetUp(scriptedAgent().description, noSandbox);
  const flags = ["--agent-command", scriptedCommand, ...(noSandbox ? ["--sandbox", "off"] : [])];
  await inMinimistCheckout(dist, async ({ show }) => {
    await show("untilgreen", "run", "Fix the failing tests", ...flags);
    await show("git", "log", "--oneline", "--decorate");
  });
}
