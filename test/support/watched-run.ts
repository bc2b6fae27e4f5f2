import { onTestFinished } from "vitest";
import type { localProject } from "./local-project.ts";
import { until } from "./scratch.ts";

/** Starts the CLI. `shows` waits until it has printed a text, and fails if it exits without doing so. */
export function watchedRun(project: ReturnType<typeof localProject>, ...args: string[]) {
  const { child, done } = project.start(...args);
  onTestFinished(() => void child.kill());
  let [printed, hasEnded] = ["", false];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (printed += chunk));
  child.on("close", () => (hasEnded = true));
  async function shows(text: string): Promise<void> {
    await until(() => printed.includes(text) || hasEnded);
    if (!printed.includes(text)) throw new Error(`"${text}" was never printed:\n${printed}`);
  }
  return { child, done, shows };
}
