import { expect, test } from "vitest";
import { loadLoop } from "../../src/config/load-loop.ts";
import { projectOf } from "./project-of.ts";

const limitsOf = async (fix: string, other: string) => {
  const files = { ".github/loops/fix.yml": fix, ".github/loops/other.yml": `checks: make\n${other}` };
  return (await loadLoop(projectOf(files), { loop: "other" })).limits;
};

test.each([
  ["has its own", "limits: { day_usd: 30 }", "limits: { day_usd: $50 }", 50],
  ["takes that of fix", "limits: { day_usd: 30 }", "limits: { attempts: 2 }", 30],
  ["has none if fix has none", "checks: make", "", undefined],
  ["still runs if fix is broken and has none", "cheks: make", "", undefined],
])("a loop %s", async (_, fix, other, dayUsd) => {
  expect((await limitsOf(fix, other)).dayUsd).toBe(dayUsd);
});

test("a mistake in fix cannot lift the limit from other loops", async () => {
  await expect(limitsOf("cheks: make\nlimits: { day_usd: 30 }", "")).rejects.toThrow("fix.yml:1");
});

test("the limit must be metered, like one on the task", async () => {
  expect((await limitsOf("limits: { day_usd: 30 }", "")).setAt.usd).toContain("fix.yml:1");
});
