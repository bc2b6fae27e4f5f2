import { fileURLToPath } from "node:url";
import { quote } from "shlex";

export interface DemoAgent {
  /** Tells the viewer what does the work. */
  description: string;
  inputs: Record<string, string>;
  env: NodeJS.ProcessEnv;
}

const script = fileURLToPath(new URL("scripted-agent.ts", import.meta.url));
export const scriptedCommand = [process.execPath, "--import", import.meta.resolve("tsx"), script].map(quote).join(" ");

export function scriptedAgent(): DemoAgent {
  return {
    description:
      "a script, not a model. It replays a wrong edit, then minimist 1.2.8's fix, and a test if asked for one.\n" +
      "To use your own agent: npm start -- --agent claude",
    inputs: { "agent-command": scriptedCommand },
    env: {},
  };
}

export function ownAgent(name: string): DemoAgent {
  // The agent's login is in HOME or the environment. GitHub's variables stay out, so the job sees only the stand-in.
  const own = Object.entries(process.env).filter(([key]) => !/^(GITHUB_|RUNNER_|INPUT_|npm_)/.test(key));
  return {
    description: `your own ${name}, with your login and at your cost.`,
    inputs: { agent: name },
    env: Object.fromEntries(own),
  };
}
