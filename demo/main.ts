import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Command, Option } from "commander";
import { ownAgent, scriptedAgent } from "./choose-agent.ts";
import { showLocalTask } from "./local-task.ts";
import { detail } from "./screen.ts";
import { showUnderAct } from "./under-act.ts";
import { showWithApp } from "./with-app.ts";

const { agent, local, act } = new Command("npm start --")
  .description("Take a real bug from a labelled issue to a checked pull request, on a stand-in for GitHub.")
  .option("--agent <name>", "use your own agent CLI, such as claude, instead of the script")
  .addOption(new Option("--local", "fix the bug with the CLI, and no GitHub").conflicts(["agent", "act"]))
  .addOption(new Option("--act", "run the workflow from init under act, up to the merge").conflicts("agent"))
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<{ agent?: string; local?: boolean; act?: boolean }>();

async function main(): Promise<void> {
  const dist = resolve(process.env.TEST_DIST ?? fileURLToPath(new URL("../dist", import.meta.url)));
  if (!existsSync(join(dist, "action.js"))) throw new Error(`${dist} holds no action.js; run "npm run bundle".`);
  // The programs that the demo starts get Ctrl-C from the terminal too. Outliving them lets it remove its folders.
  // One listener must stay, or execa ends this process as soon as it finds none.
  process.once("SIGINT", () => detail("Stopping.")).on("SIGINT", () => {});
  if (local) await showLocalTask(dist);
  else if (act) await showUnderAct(dist);
  else await showWithApp(dist, agent === undefined ? scriptedAgent() : ownAgent(agent));
}

await main().catch((error: Error) => {
  console.error(`\n${error.message}`);
  process.exitCode = 1;
});
