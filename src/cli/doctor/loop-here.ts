import { type Agent, agentFor } from "../../agents/find-agent.ts";
import { withAccess } from "../../agents/with-access.ts";
import { type AgentSpec, type Loop, workersOf } from "../../model/loop.ts";
import type { Environment } from "../../process/environment.ts";
import { OWN_NETWORK, whyUnusable } from "../../workspace/sandbox/bubblewrap.ts";
import type { Finding } from "./finding.ts";

/** A loop as it would run on this machine. */
export interface LoopHere {
  loop: Loop;
  /** Why it would have no sandbox, if so. */
  noSandbox: string | undefined;
  /** In the order of `specsOf`. */
  agents: Agent[];
}

/** The agent, its fallbacks, those that take over, and then the reviewer. */
export const specsOf = (loop: Loop): AgentSpec[] => [...workersOf(loop), ...(loop.review ? [loop.review.agent] : [])];

export async function loopsHere(loops: Loop[], env: Environment, cwd: string): Promise<LoopHere[]> {
  const whenOpen = await whyUnusable(env);
  const whenClosed = loops.some(({ network }) => network) ? await whyUnusable(env, [OWN_NETWORK]) : undefined;
  return loops.map((loop) => loopHere(loop, loop.network ? whenClosed : whenOpen, env, cwd));
}

/** `unusable` says why bubblewrap cannot run the loop, if it cannot. */
export function loopHere(loop: Loop, unusable: string | undefined, env: Environment, cwd: string): LoopHere {
  const noSandbox = loop.sandbox === "off" ? "the sandbox is switched off" : unusable;
  const agents = specsOf(loop).map((spec) =>
    withAccess(agentFor(spec, env), loop, { isSandboxed: !noSandbox, env, cwd }),
  );
  return { loop, noSandbox, agents };
}

/** Examines each loop, and gives each finding once. One that does not hold for every loop names those that it is about. */
export async function forEachLoop(
  loops: LoopHere[],
  examine: (here: LoopHere) => Finding[] | Promise<Finding[]>,
): Promise<Finding[]> {
  const byText = new Map<string, { finding: Finding; names: Set<string> }>();
  for (const here of loops) {
    for (const finding of await examine(here)) {
      const entry = byText.get(finding.text) ?? { finding, names: new Set() };
      byText.set(finding.text, entry);
      entry.names.add(here.loop.name);
    }
  }
  return [...byText.values()].map(({ finding, names }) => {
    if (loops.every(({ loop }) => names.has(loop.name))) return finding;
    return { ...finding, text: `${finding.text} (${names.size > 1 ? "loops" : "loop"} ${[...names].join(", ")})` };
  });
}
