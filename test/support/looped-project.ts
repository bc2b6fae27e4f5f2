import { stringify } from "yaml";
import { localProject } from "./local-project.ts";
import type { Files } from "./scratch.ts";
import { ANSWER_PROJECT, scriptedAgent } from "./scripted-agent.ts";

/** The answer project with a scripted agent, and a loop file with these keys laid over the plain one. */
export function loopedProject(steps: Record<string, string>, loop: any = {}, files: Files = {}, options = {}) {
  const agent = scriptedAgent(steps);
  const file = { checks: { test: "./test.sh" }, ...loop, agent: { command: agent.command, ...loop.agent } };
  const project = localProject({ ...ANSWER_PROJECT, ".github/loops/fix.yml": stringify(file), ...files }, options);
  return { project, agent, run: (...flags: string[]) => project.json("run", "Make it forty-two", ...flags) };
}
