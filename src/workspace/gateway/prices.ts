import type { PriceOptions, Usage } from "@pydantic/genai-prices";
import type { ModelKey } from "../../agents/access/access.ts";
import { usdAt } from "../../agents/metering.ts";
import type { Price } from "../../model/loop.ts";
import type { Report, WireFormat } from "./wire-formats.ts";

export type PriceList = typeof import("@pydantic/genai-prices");

/** The list is a megabyte, so it is loaded only when it is needed. It comes with the bundle, and is never fetched. */
export const loadPriceList = (): Promise<PriceList> => import("@pydantic/genai-prices");

/** Models that are newer than the list, with a listed one of the same price. A test compares this with claude's own figure. */
const PRICED_LIKE = new Map([["claude-opus-5-6", "claude-opus-5-5"]]);

export type CallCost =
  | { kind: "priced"; tokens: number; usd: number }
  | { kind: "unlisted-model"; tokens: number; model: string }
  | { kind: "no-usage" };

export interface Call extends Pick<ModelKey, "baseUrl" | "vendor"> {
  format: WireFormat;
  /** The model that the agent asked for. */
  askedFor(): string | undefined;
}

/** What a call has cost so far. A `price` replaces the list, and counts cached tokens as any other input. */
export function costOf(list: PriceList, call: Call, report: Report | undefined, price?: Price): CallCost {
  const usage = report && countsIn(list, call.format, report);
  if (!usage) return { kind: "no-usage" };
  const { input_tokens: input = 0, output_tokens: output = 0 } = usage;
  const tokens = input + output;
  if (price) return { kind: "priced", tokens, usd: usdAt(price, { input, output }) };
  const priceContext = report.serviceTier ? { service_tier: report.serviceTier } : undefined;
  const priceOf = (model: string | undefined) =>
    model ? listedUsd(list, usage, model, call, priceContext) : undefined;
  const usd = priceOf(report.model) ?? priceOf(call.askedFor());
  if (usd !== undefined) return { kind: "priced", tokens, usd };
  return { kind: "unlisted-model", tokens, model: report.model || call.askedFor() || "with no name" };
}

/** Whether the price list knows this model, as an agent's `model` names it. */
export async function isPriced(model: string, seller: Partial<ModelKey> = {}): Promise<boolean> {
  return listedUsd(await loadPriceList(), { input_tokens: 1 }, model, seller) !== undefined;
}

/** Undefined if the counts are missing, are all 0, or are not whole numbers from 0. */
function countsIn(list: PriceList, { listedAs }: WireFormat, report: Report): Usage | undefined {
  const provider = list.findProvider({ providerId: listedAs.provider });
  const usage =
    provider &&
    unlessInvalid(() => list.extractUsage(provider, { [listedAs.field]: report.usage }, listedAs.flavor).usage);
  const isSound = usage && Object.values(usage).every((count = 0) => Number.isSafeInteger(count) && count >= 0);
  return isSound && (usage.input_tokens || usage.output_tokens) ? usage : undefined;
}

/** The price at the address that is called, or else the vendor's, or else that of whoever makes the model. */
function listedUsd(
  list: PriceList,
  usage: Usage,
  model: string,
  { baseUrl, vendor }: Partial<ModelKey>,
  priceContext?: PriceOptions["priceContext"],
): number | undefined {
  const sellers: PriceOptions[] = [{ providerApiUrl: baseUrl }, { providerId: vendor }, {}];
  // A name may begin with its maker, as in "anthropic/claude-sonnet-4-5".
  const plain = model.slice(model.lastIndexOf("/") + 1);
  const names = new Set([model, plain, PRICED_LIKE.get(plain) ?? plain]);
  for (const seller of sellers) {
    for (const name of names) {
      const found = unlessInvalid(() => list.calcPrice(usage, name, { ...seller, priceContext }));
      if (found) return found.total_price;
    }
  }
  return undefined;
}

/** The library throws for counts that are missing or do not add up. */
function unlessInvalid<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
