import type { Ledger } from "../ledger/format.ts";
import { attemptId, failuresIn } from "../ledger/queries.ts";
import { unmet } from "../model/verdict.ts";
import { barChart } from "./bar-chart.ts";

const MOST_BARS = 11;

/** Failing tests by attempt, over the whole task. */
export function failuresChart({ rounds }: Ledger): string | undefined {
  const points = [
    { label: "before", checks: rounds[0]?.baseline?.checks },
    ...rounds.flatMap((round) =>
      round.attempts.map((attempt) => ({ label: attemptId(round, attempt), checks: attempt.checks })),
    ),
  ]
    .flatMap(({ label, checks }) =>
      checks ? { label, failing: unmet(checks).filter(({ verdict }) => verdict !== "blocked") } : [],
    )
    .slice(-MOST_BARS);
  const heights = points.map(({ failing }) => failuresIn(failing));
  const most = Math.max(0, ...heights);
  if (points.length < 2 || most === 0) return undefined;
  const counted = points.some(({ failing }) => failing.some(({ failures }) => failures));
  return barChart({
    title: `Failing ${counted ? "tests" : "checks"} by attempt`,
    // The number is in the label, since at this height the ticks of a y-axis overlap.
    labels: points.map(({ label }, at) => `${label}: ${heights[at]}`),
    heights,
    top: most,
    colour: "#cf222e",
    layout: {
      width: 640,
      height: 150,
      titleFontSize: 14,
      titlePadding: 4,
      yAxis: { showLabel: false, showTick: false, showAxisLine: false },
      xAxis: { labelFontSize: 12 },
    },
  });
}
