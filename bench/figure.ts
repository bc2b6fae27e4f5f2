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

/** Takes the sides in turn, so that a change in the machine's load falls on all alike. Gives each side's median. */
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

export function table(figures: readonly Figure[]): string {
  const rows = figures.map(
    ({ what, target, measured, met, detail }) =>
      `| ${what} | ${target} | ${measured} | ${met ? "met" : "**missed**"} | ${detail} |`,
  );
  return ["| What | Target | Measured | Result | From |", "|---|---|---|---|---|", ...rows].join("\n");
}
