import type { Price } from "../model/loop.ts";
import type { Tokens, Transcript } from "./clis/transcript.ts";

export interface Usage {
  /** Null if unknown. */
  costUsd: number | null;
  /** If the cost is unknown: the part of it that the gateway could price. */
  atLeastUsd?: number;
  /** Input and output tokens together. Null if unknown. */
  tokens: number | null;
}

/** What the gateway has counted for one agent. */
export interface Metered {
  /** The calls that the provider answered. */
  calls: number;
  /** The cost of the calls that could be priced. */
  usd: number;
  tokens: number;
  /** The answers whose usage could not be read. */
  unreadCalls: number;
  /** The first model that had no price. */
  unlistedModel?: string;
}

export const NOTHING_METERED: Metered = { calls: 0, usd: 0, tokens: 0, unreadCalls: 0 };

/** Why the gateway refuses an agent's further calls. "price" is a model with no price, under a cap in dollars. */
export type Cap = "dollars" | "tokens" | "price";

/** A call that the provider did not answer to its end. */
export interface Outage {
  /** Such as "the provider broke off in the middle of an answer". */
  cause: string;
  /** False if the stream only lacked its last event, which some providers never send. */
  isCertain: boolean;
}

/** What the gateway knows about the agent that it serves. */
export interface GatewayState {
  readonly metered: Metered;
  /** Set once a call has been refused. */
  readonly stoppedAt: Cap | undefined;
  /** Set if the provider failed the agent's latest call. */
  readonly outage: Outage | undefined;
}

/** What these tokens cost at an agent's `price`. */
export function usdAt(price: Price, { input, output }: Tokens): number {
  return (input * price.input + output * price.output) / 1e6;
}

/** Joins the gateway's figures with those that the CLI reported. Of two figures, the larger counts. */
export function meteredUsage(
  metered: Metered,
  reported: Usage,
  { everAnswered }: Pick<Transcript, "everAnswered">,
): Usage {
  // An answer that did not pass through the gateway has a cost that only the CLI can know.
  if (metered.calls === 0 && everAnswered) return reported;
  const usd = Math.max(metered.usd, reported.costUsd ?? 0);
  const tokens = Math.max(metered.tokens, reported.tokens ?? 0);
  const isKnown = metered.unreadCalls === 0 && (!metered.unlistedModel || !!reported.costUsd);
  if (isKnown) return { costUsd: usd, tokens };
  return { costUsd: null, atLeastUsd: usd, tokens: tokens || null };
}

/** The usage of an agent that is still running, whose whole cost is therefore unknown. */
export function usageSoFar({ usd, tokens }: Metered): Usage {
  return { costUsd: null, atLeastUsd: usd, tokens };
}

/** The usage of an agent that was killed before it could report any. */
export function usageAtKill(metered: Metered): Usage {
  return meteredUsage(metered, { costUsd: null, tokens: null }, { everAnswered: true });
}
