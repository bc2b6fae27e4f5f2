import type { Agent } from "../agents/find-agent.ts";
import type { AgentRun } from "../agents/run-agent.ts";
import type { Maker } from "../ledger/format.ts";
import { oneLine } from "../text/format.ts";

/** The agents that may make a round's attempts. */
export interface Workers {
  /** The loop's own agent, and then those of `escalate`. */
  levels: Agent[];
  /** They stand in for any of those. */
  fallbacks: Agent[];
}

/** The agent whose turn it is, and its fallbacks. One that could not run is not tried again in this round. */
export class AgentPool {
  /** The index in `levels` of the agent whose turn it is. */
  level = 0;
  /** Each agent that could not run, with the cause. */
  readonly #dropped = new Map<Agent | undefined, string>();

  constructor(private readonly workers: Workers) {}

  get current(): Agent | undefined {
    return this.#candidates.find((agent) => !this.#dropped.has(agent));
  }

  /** What the ledger records of the current agent when it makes an attempt. */
  get currentMaker(): Maker {
    const { name = "", spec } = this.current ?? {};
    const isEscalated = this.level > 0 && this.current === this.workers.levels[this.level];
    return { agent: name, model: spec?.kind === "cli" ? spec.model : undefined, escalated: isEscalated || undefined };
  }

  /** Gives up on the current agent. Returns why, as a sentence. */
  drop({ detail }: NonNullable<AgentRun["unavailable"]>): string {
    const cause = `${this.current?.name} could not run: ${oneLine(detail)}`;
    this.#dropped.set(this.current, cause);
    return cause;
  }

  get causes(): string {
    return this.#candidates.flatMap((agent) => this.#dropped.get(agent) ?? []).join("; ");
  }

  get #candidates(): Agent[] {
    const { levels, fallbacks } = this.workers;
    return [...levels.slice(this.level, this.level + 1), ...fallbacks];
  }
}
