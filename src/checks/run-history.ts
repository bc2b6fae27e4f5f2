import { addTo } from "../model/lists.ts";
import { namesWith } from "../model/test-results.ts";
import type { CheckRun } from "./run-check.ts";

/** How one run of one check ended on one tree. */
export interface Sighting {
  tree: string;
  check: string;
  hasPassed: boolean;
  /** The tests that it named as failed. */
  failed: ReadonlySet<string>;
}

/**
 * What the checks have shown in this round, on every tree that they ran on. It lives in this process alone, so evidence
 * never rests on what an agent or a work job reports.
 */
export class RunHistory {
  /** The tests that both failed and passed on one tree. A check that names no failing test stands for itself. */
  readonly flaky = new Set<string>();
  /** The tree of the merge base. Its runs are kept whole, since failures are compared with them. */
  base = "";
  readonly #sightings = new Map<string, Sighting[]>();
  readonly #onBase = new Map<string, CheckRun[]>();
  /** A run that is recalled from the memo has the same results, and must not count as a second one. */
  readonly #counted = new WeakSet<object>();

  add(tree: string, runs: readonly CheckRun[]): void {
    for (const run of runs) {
      const { name: check, verdict, results, flaky, failingTests } = run;
      if (!results || verdict === "error" || this.#counted.has(results)) continue;
      this.#counted.add(results);
      if (tree === this.base) addTo(this.#onBase, check, run);
      if (flaky) this.note({ tree, check, hasPassed: false, failed: new Set(failingTests) });
      // A check may exit 0 despite a failing test, by design. After a retry, the results may be those of the first try.
      const failed = new Set(flaky ? [] : namesWith("failed", results.suites));
      this.note({ tree, check, hasPassed: verdict === "passed", failed }, () => namesWith("passed", results.suites));
    }
  }

  /** Also for a run of an earlier round, of which only this much is known. */
  note(now: Sighting, passedNow: () => string[] = () => []): void {
    for (const earlier of this.of(now.check, [now.tree])) {
      const passed = new Set(earlier.failed.size > 0 && !now.hasPassed ? passedNow() : []);
      for (const name of earlier.failed)
        if (!now.failed.has(name) && (now.hasPassed || passed.has(name))) this.flaky.add(name);
      for (const name of now.failed) if (earlier.hasPassed && !earlier.failed.has(name)) this.flaky.add(name);
      const namesNoTest = earlier.failed.size + now.failed.size === 0;
      if (earlier.hasPassed !== now.hasPassed && namesNoTest) this.flaky.add(now.check);
    }
    addTo(this.#sightings, now.check, now);
  }

  of(check: string, trees: readonly string[]): Sighting[] {
    return this.#sightings.get(check)?.filter(({ tree }) => trees.includes(tree)) ?? [];
  }

  runsOnBase(check: string): readonly CheckRun[] {
    return this.#onBase.get(check) ?? [];
  }
}
