import type { Agent } from "../agents/find-agent.ts";
import type { AgentRun } from "../agents/run-agent.ts";
import { oneLine } from "../text/format.ts";

/** The agent and its fallbacks. One that could not run is not tried again in this round. */
export class AgentPool {
  readonly #left: Agent[];
  readonly #causes: string[] = [];

  constructor(agents: readonly Agent[]) {
    this.#left = [...agents];
  }

  get current(): Agent | undefined {
    return this.#left[0];
  }

  /** Gives up on the current agent. Returns why, as a sentence. */
  drop({ detail }: NonNullable<AgentRun["unavailable"]>): string {
    const cause = `${this.#left.shift()?.name} could not run: ${oneLine(detail)}`;
    this.#causes.push(cause);
    return cause;
  }

  get causes(): string {
    return this.#causes.join("; ");
  }
}
