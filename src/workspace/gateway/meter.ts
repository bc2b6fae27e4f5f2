import { type Cap, type Metered, NOTHING_METERED } from "../../agents/metering.ts";
import { oneLine } from "../../text/format.ts";
import type { CallCost } from "./prices.ts";

/** What one agent may spend. */
export interface Allowance {
  usd: number;
  tokens?: number;
  /** Whether to stop at a model with no price, because nothing else would then hold the agent to `usd`. */
  needsPrice?: boolean;
}

/** The cap that the calls so far have reached, if any. */
export function capReached({ usd, tokens, unlistedModel }: Metered, allowance: Allowance): Cap | undefined {
  // Sums of prices are not exact, and ten calls of $0.10 must reach $1.
  if (usd >= allowance.usd - 1e-9) return "dollars";
  if (allowance.tokens !== undefined && tokens >= allowance.tokens) return "tokens";
  return allowance.needsPrice && unlistedModel ? "price" : undefined;
}

/** Adds up an agent's calls, those that are still streaming included. */
export class Meter {
  #ofEndedCalls = NOTHING_METERED;
  readonly #running = new Map<object, CallCost>();

  constructor(private readonly onChange: (total: Metered) => void) {}

  get total(): Metered {
    return [...this.#running.values()].reduce(plus, this.#ofEndedCalls);
  }

  /** Replaces what this call had cost before. */
  update(call: object, cost: CallCost): void {
    this.#running.set(call, cost);
    this.onChange(this.total);
  }

  has(call: object): boolean {
    return this.#running.has(call);
  }

  end(call: object): void {
    const cost = this.#running.get(call);
    if (cost) this.#ofEndedCalls = plus(this.#ofEndedCalls, cost);
    this.#running.delete(call);
  }
}

function plus(soFar: Metered, cost: CallCost): Metered {
  const total = { ...soFar, calls: soFar.calls + 1 };
  if (cost.kind === "no-usage") return { ...total, unreadCalls: total.unreadCalls + 1 };
  total.tokens += cost.tokens;
  if (cost.kind === "priced") total.usd += cost.usd;
  else total.unlistedModel ??= oneLine(cost.model, 100);
  return total;
}
