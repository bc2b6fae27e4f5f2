export interface Figure {
  what: string;
  target: string;
  measured: string;
  met: boolean;
  /** The raw numbers behind it. */
  detail: string;
}

/** A reduced run shows that each row works. Its figures mean nothing. */
export const REDUCED = process.env.BENCH_REDUCED === "1";

export const sized = (full: number, reduced: number) => (REDUCED ? reduced : full);

export function percentile(values: readonly number[], share: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
  if (value === undefined) throw new Error("nothing was measured");
  return value;
}

export const median = (values: readonly number[]) => percentile(values, 0.5);

export const ms = (value: number) => `${value.toFixed(value < 100 ? 1 : 0)} ms`;

export function ratio(what: string, most: number, ours: number, theirs: number, unit = ms): Figure {
  return {
    what,
    target: `at most ${most}×`,
    measured: `${(ours / theirs).toFixed(2)}×`,
    met: ours / theirs <= most,
    detail: `${unit(ours)} beside ${unit(theirs)}`,
  };
}

/** Runs the sides in turn, so that a change in the machine's load affects all equally. Returns each side's median. */
export async function interleaved<Side extends string>(
  turns: number,
  sides: Record<Side, () => Promise<number | number[]>>,
): Promise<Record<Side, number>> {
  const taken = (Object.keys(sides) as Side[]).map((side) => ({ side, samples: [] as number[] }));
  for (let turn = 0; turn < turns; turn++) {
    for (const { side, samples } of turn % 2 ? taken.toReversed() : taken)
      samples.push(...[await sides[side]()].flat());
  }
  return Object.fromEntries(taken.map(({ side, samples }) => [side, median(samples)])) as Record<Side, number>;
}

function markdownTable(header: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
  return [line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line)].join("\n");
}

/** For the console, with each target and whether it was met. */
export function targetsTable(figures: readonly Figure[]): string {
  return markdownTable(
    ["What", "Target", "Measured", "Result", "From"],
    figures.map(({ what, target, measured, met, detail }) => [
      what,
      target,
      measured,
      met ? "met" : "**missed**",
      detail,
    ]),
  );
}

/** For docs/performance.md. Its readers want the figures, not our targets. */
export function figuresTable(figures: readonly Figure[]): string {
  return markdownTable(
    ["What", "Measured", "From"],
    figures.map(({ what, measured, detail }) => [what, measured, detail]),
  );
}
