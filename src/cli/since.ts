import { UsageError } from "../model/errors.ts";
import { oneLine } from "../text/format.ts";

const HOURS_IN: Record<string, number> = { h: 1, d: 24, w: 7 * 24 };

/** The time that `--since` names: so many hours, days or weeks before `now`, or the start of a day in UTC. */
export function parseSince(written: string, now: number): number {
  const text = written.trim().toLowerCase();
  const [, amount, unit] = /^(\d+(?:\.\d+)?) *(h|hours?|d|days?|w|weeks?)$/.exec(text) ?? [];
  const hours = unit && HOURS_IN[unit.charAt(0)];
  if (hours) return Math.max(0, now - Number(amount) * hours * 3600_000);
  const day = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  // Date.parse turns 30 February into a day in March.
  if (!Number.isNaN(day) && new Date(day).toISOString().startsWith(text)) return day;
  throw new UsageError(
    `--since cannot be "${oneLine(written, 40)}"; give a time such as 12h, 30d or 2w, or a date such as 2030-01-31`,
  );
}
