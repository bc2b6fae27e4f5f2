import type { Loop } from "../../model/loop.ts";
import { type Finding, ok, problem, warning } from "./finding.ts";
import type { LoopHere } from "./loop-here.ts";

/** What a loop's agents, setup and checks can reach. */
export function examineNetwork({ loop: { network }, noSandbox }: LoopHere, allLoops: Loop[]): Finding[] {
  if (!network) {
    const text = "open, so the agent and the checks can reach any host";
    // Someone who has closed one loop's network is likely to believe that it holds for all.
    return allLoops.some((other) => other.network)
      ? [warning(text, 'a "network" key holds only for its own loop; give each loop that you use a file with one')]
      : [ok(`${text}; the loop key "network" closes it`)];
  }
  const { allow, ports } = network;
  const onLocalhost =
    ports.length > 0 ? [`localhost's ${ports.length > 1 ? "ports" : "port"} ${ports.join(", ")}`] : [];
  const allowed = ["the model", ...allow, ...onLocalhost].join(", ");
  if (!noSandbox) return [ok(`closed, except for ${allowed}`)];
  const fix = "to run on this machine, remove the key or use Linux with bubblewrap; a hosted runner needs no change";
  return [problem(`the "network" key, which allows ${allowed}, needs the sandbox, but ${noSandbox}`, fix)];
}
