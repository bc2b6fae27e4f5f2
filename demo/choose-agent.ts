import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { quote } from "shlex";

export interface DemoAgent {
  /** Tells the viewer what does the work. */
  description: string;
  inputs: Record<string, string>;
  env: NodeJS.ProcessEnv;
}

function scriptedAgent(): DemoAgent {
  const script = fileURLToPath(new URL("scripted-agent.ts", import.meta.url));
  const command = [process.execPath, "--import", import.meta.resolve("tsx"), script];
  return {
    description:
      "a script, not a model. It replays a wrong edit, then upstream's fix (minimist 1.2.8), then a new test.\n" +
      "To use your own agent: npm start -- --agent claude",
    inputs: { "agent-command": command.map(quote).join(" ") },
    env: {},
  };
}

function ownAgent(name: string): DemoAgent {
  // The agent's login is in HOME or the environment. GitHub's variables stay out, so the job sees only the stand-in.
  const own = Object.entries(process.env).filter(([key]) => !/^(GITHUB_|RUNNER_|INPUT_|npm_)/.test(key));
  return {
    description: `your own ${name}, with your login and at your cost.`,
    inputs: { agent: name },
    env: Object.fromEntries(own),
  };
}

export function agentFromArguments(): DemoAgent {
  const { agent } = new Command("npm start --")
    .description("Take a real bug from a labelled issue to a checked pull request, on a stand-in for GitHub.")
    .option("--agent <name>", "use your own agent CLI, such as claude, instead of the script")
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .parse()
    .opts<{ agent?: string }>();
  return agent === undefined ? scriptedAgent() : ownAgent(agent);
}
