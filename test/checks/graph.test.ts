import fc from "fast-check";
import { expect, test } from "vitest";
import { runGraph } from "../../src/checks/graph.ts";
import { toCheck } from "../../src/config/resolve-checks.ts";
import { isGreen } from "../../src/model/verdict.ts";

const some = fc.array(fc.nat(), { maxLength: 2 });
const node = fc.record({
  needs: some,
  if_passed: fc.oneof(fc.constant([]), some),
  if_failed: fc.oneof(fc.constant([]), some),
  after: some,
  caseIfFailed: some,
  required: fc.boolean(),
  ends: fc.constantFrom("passed", "passed", "passed", "failed", "error"),
  place: fc.nat(),
});

/** Links lead only to lower numbers, so there is no cycle; the file's order is then shuffled. */
const graph = fc.tuple(fc.array(node, { minLength: 1, maxLength: 10 }), fc.nat(2)).map(([nodes, finals]) =>
  nodes
    .map((entry, at) => {
      const names = (picks) => (at === 0 ? [] : picks.map((pick) => `c${pick % at}`));
      const check = toCheck(`c${at}`, {
        run: "plain",
        cases: [{ if_failed: names(entry.caseIfFailed), run: "case" }],
        ...Object.fromEntries(["needs", "if_passed", "if_failed", "after"].map((key) => [key, names(entry[key])])),
        required: entry.required,
        final: at >= nodes.length - finals,
      });
      return { ...check, ends: entry.ends, place: entry.place };
    })
    .sort((a, b) => a.place - b.place),
);

test("over random graphs and timings: no check runs twice or early, and green means every required check is met", async () => {
  let greens = 0;
  const property = fc.asyncProperty(
    graph,
    fc.integer({ min: 1, max: 4 }),
    fc.scheduler(),
    async (checks, parallel, scheduler) => {
      const ended = new Map<string, string>();
      const ran: string[] = [];
      let running = 0;
      const all = runGraph(checks, parallel, async (check: any, turn) => {
        if ("run" in turn) {
          ran.push(check.name);
          expect(++running).toBeLessThanOrEqual(parallel);
          for (const name of [...check.needs, ...check.ifPassed]) expect(ended.get(name)).toBe("passed");
          for (const name of check.ifFailed) expect(["failed", "error"]).toContain(ended.get(name));
          for (const name of check.after) expect(ended.has(name)).toBe(true);
          for (const other of checks.filter(({ final, required }) => check.final && !final && required)) {
            expect(["passed", "skipped"]).toContain(ended.get(other.name));
          }
          const caseHolds = check.cases[0].ifFailed.every((name) => /failed|error/.test(ended.get(name) ?? ""));
          expect(turn.run).toBe(caseHolds ? "case" : "plain");
          await scheduler.schedule(Promise.resolve());
          running--;
        }
        ended.set(check.name, "run" in turn ? check.ends : turn.verdict);
        return { name: check.name, required: check.required, verdict: ended.get(check.name) as any };
      });
      const results = await scheduler.waitFor(all);

      expect(new Set(ran).size).toBe(ran.length);
      expect(results.map(({ name }) => name)).toEqual(checks.map(({ name }) => name));
      if (!isGreen(results)) return;
      greens++;
      const required = checks.filter((check) => check.required);
      expect(required.some(({ name }) => ran.includes(name))).toBe(true);
      for (const check of required) {
        if (ran.includes(check.name)) expect(check.ends).toBe("passed");
        else expect(ended.get(check.name)).toBe("skipped");
      }
    },
  );
  await fc.assert(property, { seed: 20261225, numRuns: 1000 });
  expect(greens).toBeGreaterThan(50);
});
