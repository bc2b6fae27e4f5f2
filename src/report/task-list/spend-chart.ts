import { dollars } from "../../text/format.ts";
import { barChart } from "../bar-chart.ts";
import { reportedUsd } from "./costs.ts";
import type { TaskList } from "./listed-task.ts";

const DAY_MS = 24 * 3600_000;
/** More labels than this would overlap. */
const MOST_DAYS = 31;

const dayOf = (time: number) => new Date(time).toISOString().slice(0, 10);

export interface DailySpend {
  /** In order. Days without spend are left out, because Mermaid draws a short bar even for 0. */
  days: { day: string; usd: number }[];
  /** What the listed tasks spent before the first of them. */
  earlierUsd: number;
}

/** Undefined if no spend is known. */
export function dailySpend({ tasks, since }: Pick<TaskList, "tasks" | "since">): DailySpend | undefined {
  const byDay = new Map<string, number>();
  for (const [day, spend] of tasks.flatMap(({ spendByDay }) => [...spendByDay]))
    if (reportedUsd(spend) > 0) byDay.set(day, (byDay.get(day) ?? 0) + reportedUsd(spend));
  const all = Array.from(byDay, ([day, usd]) => ({ day, usd })).sort((one, other) => (one.day < other.day ? -1 : 1));
  const last = all.at(-1);
  if (!last) return undefined;
  // A day before `since` would lack the tasks that are left out, and look cheaper than it was.
  const first = dayOf(Math.max(since ?? 0, Date.parse(last.day) - (MOST_DAYS - 1) * DAY_MS));
  const days = all.filter(({ day }) => day >= first);
  const earlierUsd = all.reduce((sum, { day, usd }) => (day < first ? sum + usd : sum), 0);
  return days.length > 0 ? { days, earlierUsd } : undefined;
}

export function spendChart({ days, earlierUsd }: DailySpend): string {
  const heights = days.map(({ usd }) => Number(usd.toFixed(4)));
  const chart = barChart({
    title: "Dollars on each day with spend (UTC)",
    labels: days.map(({ day }) => day.slice(5)),
    heights,
    top: Math.max(0.01, ...heights),
    colour: "#0969da",
    layout: {
      width: Math.max(400, 80 + 36 * days.length),
      height: 280,
      titleFontSize: 15,
      xAxis: { labelFontSize: days.length > 14 ? 10 : 12 },
      yAxis: { labelFontSize: 11 },
    },
  });
  if (earlierUsd <= 0) return chart;
  return `${chart}\n\nThese tasks also spent \\${dollars(earlierUsd)} before the chart's first day.`;
}
