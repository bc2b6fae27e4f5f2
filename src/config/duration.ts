import { quoted } from "./suggest.ts";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** setTimeout fires at once for a delay above 2^31 - 1 ms, which is just under 25 days. */
export const MAX_DURATION_MS = 24 * DAY;

export const EXPECTED_DURATION = "expected a duration such as 90s, 10m or 1h30m";

const UNITS: [RegExp, number][] = [
  [/^(ms|milliseconds?)$/, 1],
  [/^(s|secs?|seconds?)$/, SECOND],
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
];

export function parseDuration(written: string): { ms: number } | { problem: string } {
  const text = written.trim().toLowerCase();
  if (/^\d+(\.\d+)?$/.test(text)) {
    return { problem: `${text} could be seconds or minutes; add a unit, as in ${text}s or ${text}m` };
  }
  const parts = [...text.matchAll(/(\d+(?:\.\d+)?) *([a-z]+) */gy)];
  let ms = 0;
  for (const [, amount, unit = ""] of parts) {
    ms += Number(amount) * (UNITS.find(([spelling]) => spelling.test(unit))?.[1] ?? Number.NaN);
  }
  if (parts.length === 0 || parts.map(([part]) => part).join("") !== text || Number.isNaN(ms)) {
    return { problem: `${EXPECTED_DURATION}, not ${quoted(written)}` };
  }
  if (ms > MAX_DURATION_MS) return { problem: `${quoted(written)} is too long; expected at most 24d` };
  return { ms: Math.ceil(ms) };
}
