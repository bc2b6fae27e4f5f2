export const VERDICTS = ["passed", "failed", "skipped", "blocked", "error"] as const;
export type Verdict = (typeof VERDICTS)[number];

interface Judged {
  verdict: Verdict;
  required: boolean;
  /** It failed, but only with failures that were there before the task, and those do not count against it. */
  excused?: boolean;
}

export function countsAsPassed({ verdict, excused }: Omit<Judged, "required">): boolean {
  return verdict === "passed" || !!excused;
}

export function isBad({ verdict }: Pick<Judged, "verdict">): boolean {
  return verdict === "failed" || verdict === "blocked" || verdict === "error";
}

/** The required checks that stand between this tree and green. */
export function unmet<T extends Judged>(checks: readonly T[]): T[] {
  return checks.filter((check) => check.required && isBad(check) && !check.excused);
}

export function isGreen(checks: readonly Judged[] | undefined): boolean {
  return !!checks && unmet(checks).length === 0 && checks.some((check) => check.required && countsAsPassed(check));
}
