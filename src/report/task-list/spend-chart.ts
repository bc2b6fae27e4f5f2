import { dollars } from "../../text/format.ts";
import { reportedUsd } from "./costs.ts";
import type { TaskList } from "./listed-task.ts";

const DAY_MS = 24 * 3600_000;
/** More labels than this would overlap. With fewer, a single bar would fill the chart. */
const MOST_DAYS = 31;
const FEWEST_DAYS = 7;

const dayOf = (time: number) => new Date(time).toISOString().slice(0, 10);

export interface DailySpend {
  /** In order, with no day missing. The last is the last one with any spend. */
  days: { day: string; usd: number }[];
  /** What the listed tasks spent before the first of them. */
  earlierUsd: number;
}

/** Undefined if no spend is known. */
export function dailySpend({ tasks, since }: Pick<TaskList, "tasks" | "since">): DailySpend | undefined {
  const byDay = new Map<string, number>();
  for (const [day, spend] of tasks.flatMap(({ spendByDay }) => [...spendByDay]))
    if (reportedUsd(spend) > 0) byDay.set(day, (byDay.get(day) ?? 0) + reportedUsd(spend));
  // A day before `since` would lack the tasks that are left out, and look cheaper than it was.
  const earliest = since === undefined ? "" : dayOf(since);
  const spentOn = [...byDay.keys()].filter((day) => day >= earliest).sort();
  const [first, last] = [spentOn[0], spentOn.at(-1)];
  if (!first || !last) return undefined;
  const span = (Date.parse(last) - Date.parse(first)) / DAY_MS + 1;
  const length = Math.min(MOST_DAYS, Math.max(FEWEST_DAYS, span));
  const shown = Array.from({ length }, (_, at) => dayOf(Date.parse(last) - (length - 1 - at) * DAY_MS)).filter(
    (day) => day >= earliest,
  );
  return {
    days: shown.map((day) => ({ day, usd: byDay.get(day) ?? 0 })),
    earlierUsd: [...byDay].reduce((sum, [day, usd]) => (shown.includes(day) ? sum : sum + usd), 0),
  };
}

/** A Mermaid chart, which GitHub renders in a step summary and in a comment. */
export function spendChart({ days, earlierUsd }: DailySpend): string {
  const heights = days.map(({ usd }) => Number(usd.toFixed(4)));
  const look = {
    xyChart: {
      width: Math.max(480, 80 + 32 * days.length),
      height: 240,
      titleFontSize: 15,
      xAxis: { labelFontSize: days.length > 14 ? 10 : 12 },
      yAxis: { labelFontSize: 12 },
    },
    themeVariables: { xyChart: { plotColorPalette: "#0969da" } },
  };
  return [
    "```mermaid",
    `%%{init: ${JSON.stringify(look)}}%%`,
    "xychart-beta",
    `  title "Dollars by day, ${days[0]?.day} to ${days.at(-1)?.day} (UTC)"`,
    `  x-axis [${days.map(({ day }) => `"${day.slice(5)}"`).join(", ")}]`,
    `  y-axis 0 --> ${Math.max(0.01, ...heights)}`,
    `  bar [${heights.join(", ")}]`,
    "```",
    ...(earlierUsd > 0 ? ["", `These tasks also spent \\${dollars(earlierUsd)} before the chart's first day.`] : []),
  ].join("\n");
}
