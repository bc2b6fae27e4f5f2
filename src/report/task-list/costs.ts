import { roundedUsd, type Spend, sumOf } from "../../ledger/spend.ts";
import { dollars } from "../../text/format.ts";

/** All that is known to have been spent, with the known parts of unknown costs. */
export const reportedUsd = ({ chargedUsd, lostUsd }: Spend) => roundedUsd(chargedUsd - lostUsd);

/** Whether more may have been spent than was reported. */
export const isPartlyUnknown = ({ unknown, lostUsd }: Spend) => unknown > 0 || lostUsd > 0;

/** The same as `spendOf` would give for all their rounds together. */
export function sumOfSpends(spends: readonly Spend[]): Spend {
  const sum = (part: (spend: Spend) => number) => sumOf(spends.map(part));
  return {
    usd: spends.some(({ usd }) => usd !== null) ? sum(reportedUsd) : null,
    unknown: sum(({ unknown }) => unknown),
    lostUsd: sum(({ lostUsd }) => lostUsd),
    chargedUsd: sum(({ chargedUsd }) => chargedUsd),
    tokens: sum(({ tokens }) => tokens),
  };
}

/** `amountText`, short enough for a column: "$1.20", "≥$1.20", "≤$19.00" or "unknown". It is divided by `shares`. */
export function costCell(spend: Spend, shares = 1): string {
  const { unknown, lostUsd, chargedUsd } = spend;
  const reported = reportedUsd(spend);
  if (unknown > 0) return reported > 0 ? `≥${dollars(reported / shares)}` : "unknown";
  return lostUsd > 0 ? `≤${dollars(chargedUsd / shares)}` : dollars(reported / shares);
}
