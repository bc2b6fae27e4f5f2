import { describe, expect, test } from "vitest";
import { withoutHeldOutOutput } from "../../src/checks/verdict-report.ts";
import { loadLoop } from "../../src/config/load-loop.ts";
import { toCheck } from "../../src/config/resolve-checks.ts";
import { rulesHash } from "../../src/config/rules-hash.ts";
import { testsMissingFrom } from "../../src/guard/census.ts";
import type { Validator } from "../../src/model/playbook.ts";
import { failuresOfStage } from "../../src/round/earlier-stage.ts";
import { projectOf } from "../config/project-of.ts";
import { check, loopOf, round } from "../support/ledger-of.ts";

const OUTPUT = "wanted THE-ANSWER";
const failed = (name: string) => check(name, "failed", { excerpt: OUTPUT });
const validators = [{ tool: "lint", checks: [{ name: "style", required: true }] }] as Validator[];
const holdingOut = (name: string) =>
  loopOf({
    validators,
    checks: [toCheck("test", { run: "make" }), toCheck(name, { run: "make", held_out: ["a/**"] })],
  });

test.each([
  ["hidden.e2e", undefined],
  ["a-former-name", undefined],
  ["test", OUTPUT],
  ["lint.style", OUTPUT],
  ["setup", OUTPUT],
  ["review", OUTPUT],
  ["item-1", OUTPUT],
])("in a loop that holds out hidden.e2e, an agent reads of %s: %s", (name, excerpt) => {
  expect(withoutHeldOutOutput([failed(name)], holdingOut("hidden.e2e"))[0].excerpt).toBe(excerpt);
});

describe("the next stage", () => {
  const judged = (name: string, loop = holdingOut(name)) => round([failed(name)], [], { rules: rulesHash(loop) });

  test.each(["hidden", "hidden.e2e", "lint.style"])("learns only the verdict of a held-out check named %s", (name) => {
    expect(failuresOfStage(judged(name), holdingOut(name))).toBe(`${name}: failed (held out)`);
  });

  test("reads a validator's message", () => {
    const loop = holdingOut("hidden");
    expect(failuresOfStage(judged("lint.style", loop), loop)).toContain(OUTPUT);
  });

  test.each([
    ["has changed", holdingOut("hidden")],
    ["is gone", undefined],
  ])("learns only verdicts if the earlier loop %s", (_, loop) => {
    expect(failuresOfStage(judged("lint.style"), loop)).toBe("lint.style: failed");
  });
});

test.each(["agent", "Setup", "before_checks", "review", "item-1", "Test"])(
  "a held-out check cannot be named %s, and so share another's log",
  async (name) => {
    const file = `checks:\n  test: make\n  ${name}: { run: make, held_out: a }\n`;
    await expect(loadLoop(projectOf({ ".github/loops/fix.yml": file }), {})).rejects.toThrow(/fix\.yml:3/);
  },
);

test("a held-out test that no longer runs is counted, and not named", () => {
  const census = { red: [], expected: { hidden: { count: 2, names: ["adds", "answers 42"] } } };
  const suite = {
    tests: [{ name: "adds", status: "passed" }],
    totals: { passed: 1, failed: 0, skipped: 0 },
    faults: [],
  };
  const runs = [{ name: "hidden", verdict: "passed" as const, results: { suites: [suite] } }];
  expect(testsMissingFrom(census, runs, false, ["hidden"])).toEqual(["1 test of hidden"]);
});
