import type { CheckResult } from "../ledger/format.ts";
import type { Check, Command, Conditions } from "../model/loop.ts";
import { isBad, unmet } from "../model/verdict.ts";

type CheckOutcome = Pick<CheckResult, "name" | "verdict" | "required" | "excused">;

export type Turn = { run: Command } | { verdict: "skipped" | "blocked"; note: string };

/** The other checks that a check refers to, grouped by the key in the loop file. */
export function mentionsOf(check: Check): Record<string, string[]> {
  return {
    needs: check.needs,
    if_passed: check.ifPassed,
    if_failed: check.ifFailed,
    after: check.after,
    cases: check.cases.flatMap(({ ifPassed, ifFailed }) => [...ifPassed, ...ifFailed]),
  };
}

/** The checks that must finish before this one can start. */
export function waitsFor(check: Check, all: readonly Check[]): string[] {
  const others = check.final ? all.filter((other) => !other.final).map(({ name }) => name) : [];
  return [...Object.values(mentionsOf(check)).flat(), ...others];
}

/** The named checks and all that they wait for, in file order. */
export function withPrerequisites(names: readonly string[], all: readonly Check[]): Check[] {
  const wanted = new Set(names);
  for (const name of wanted) {
    const check = all.find((other) => other.name === name);
    for (const other of check ? waitsFor(check, all) : []) wanted.add(other);
  }
  return all.filter(({ name }) => wanted.has(name));
}

/** Decides whether a check runs, is skipped or is blocked, given the results of the checks that it waited for. */
function decideTurn(check: Check, all: readonly Check[], ended: ReadonlyMap<string, CheckOutcome>): Turn {
  const verdict = (name: string) => (ended.get(name)?.excused ? "passed" : (ended.get(name)?.verdict ?? "skipped"));
  const holds = ({ ifPassed, ifFailed }: Conditions) =>
    ifPassed.every((name) => verdict(name) === "passed") &&
    ifFailed.every((name) => verdict(name) === "failed" || verdict(name) === "error");
  if (!holds(check)) return { verdict: "skipped", note: "its condition did not hold" };

  const earlier = check.final ? unmet(all.flatMap((other) => (other.final ? [] : (ended.get(other.name) ?? [])))) : [];
  const blocker = check.needs.find((name) => isBad({ verdict: verdict(name) })) ?? earlier[0]?.name;
  if (blocker) return { verdict: "blocked", note: `by ${blocker}` };
  const skipped = check.needs.find((name) => verdict(name) === "skipped");
  if (skipped) return { verdict: "skipped", note: `needs ${skipped}` };

  const run = check.cases.find(holds)?.run ?? check.run;
  return run ? { run } : { verdict: "skipped", note: "no case held" };
}

/** Calls `take` once for each check, at most `parallel` at a time, in file order as far as dependencies allow. */
export async function runGraph<T extends CheckOutcome>(
  all: readonly Check[],
  parallel: number,
  take: (check: Check, turn: Turn) => Promise<T>,
): Promise<T[]> {
  const ended = new Map<string, T>();
  const waiting = new Map(all.map((check) => [check, waitsFor(check, all)]));
  const running = new Set<Promise<void>>();
  try {
    while (waiting.size + running.size > 0) {
      for (const [check, before] of waiting) {
        if (running.size >= parallel) break;
        if (!before.every((name) => ended.has(name))) continue;
        waiting.delete(check);
        const turn: Promise<void> = take(check, decideTurn(check, all, ended)).then((result) => {
          ended.set(check.name, result);
          running.delete(turn);
        });
        running.add(turn);
      }
      if (running.size === 0) throw new Error("the checks wait for each other");
      await Promise.race(running);
    }
  } finally {
    await Promise.allSettled(running);
  }
  return all.flatMap(({ name }) => ended.get(name) ?? []);
}

/** Removes the checks that match `isOut`, and every check that depends on them. */
export function withoutChecks(all: readonly Check[], isOut: (check: Check) => boolean): Check[] {
  if (!all.some(isOut)) return [...all];
  return all.filter(({ name }) => !withPrerequisites([name], all).some(isOut));
}
