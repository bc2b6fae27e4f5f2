import { mentionsOf, waitsFor } from "../checks/graph.ts";
import { UsageError } from "../model/errors.ts";
import type { Check } from "../model/loop.ts";
import { findCycle } from "../plan/find-cycle.ts";
import { quoted, suggest } from "./suggest.ts";

const MOST_CHECKS = 200;

/** Refuses a graph that could not run. `at` gives the file and line of a check, or of one of its keys. */
export function validateGraph(checks: readonly Check[], at: (check: Check, key?: string) => string): void {
  const extra = checks[MOST_CHECKS];
  if (extra) throw new UsageError(`${at(extra)}: a loop may have ${MOST_CHECKS} checks; group some in one script`);
  const names = checks.map(({ name }) => name);
  for (const check of checks) {
    if (!check.run && check.cases.length === 0) {
      throw new UsageError(`${at(check)}: the check "${check.name}" has no command; add "run: npm test" or "cases"`);
    }
    if (check.retryRun && check.retries === 0) {
      throw new UsageError(`${at(check, "retry_run")}: retry_run never runs without retries; add "retries: 1"`);
    }
    for (const [key, mentioned] of Object.entries(mentionsOf(check))) {
      const unknown = mentioned.find((name) => !names.includes(name));
      if (unknown)
        throw new UsageError(`${at(check, key)}: unknown check ${quoted(unknown)}; ${suggest(unknown, names)}`);
    }
  }
  const cycle = findCycle(checks, (check) => checks.filter(({ name }) => waitsFor(check, checks).includes(name)));
  if (cycle?.[0]) {
    const final = cycle.some((check) => check.final) ? " (a final check waits for all the others)" : "";
    const chain = cycle.map(({ name }) => name).join(" -> ");
    throw new UsageError(
      `${at(cycle[0])}: the checks wait for each other: ${chain}${final}; remove one of these links`,
    );
  }
}
