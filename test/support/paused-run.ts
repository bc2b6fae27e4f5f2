import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { loopedProject } from "./looped-project.ts";
import { until } from "./scratch.ts";

type Bed = Pick<ReturnType<typeof loopedProject>, "project" | "agent">;

/** In a scripted agent: waits there until the test lets it go on. */
export const PAUSE = 'touch "$HERE/paused"; while [ -e "$HERE/paused" ]; do sleep 0.02; done';

/** Starts the CLI, and returns once the agent has paused. */
export async function pausedRun({ project, agent }: Bed, ...args: string[]) {
  const marker = join(agent.folder, "paused");
  const { child, done } = project.start(...args, "--json");
  await until(() => existsSync(marker) || child.exitCode !== null);
  if (child.exitCode !== null) throw new Error(`the agent never paused: ${(await done).stderr}`);
  return {
    async finish() {
      rmSync(marker);
      const { stdout, ...rest } = await done;
      return { ...JSON.parse(stdout || "{}"), ...rest };
    },
    async kill() {
      child.kill("SIGKILL");
      await done;
    },
  };
}
