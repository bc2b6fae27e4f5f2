import { execa } from "execa";
import { expect, test } from "vitest";
import { scratchFolder } from "./scratch-folder.ts";
import { pathWith } from "./tools.ts";

test("npm start -- --act goes from init to a merged pull request", async () => {
  const env = { PATH: pathWith(), HOME: scratchFolder(), TEST_DIST: process.env.TEST_DIST };

  const { exitCode, all } = await execa({ env, extendEnv: false, all: true, reject: false })`npm start -- --act`;

  expect(exitCode, all).toBe(0);
  expect(all).toContain("Wrote .github/workflows/untilgreen.yml");
  expect(all).toContain("Proven by 4 tests that went from red to green");
  expect(all).toContain('commit status "untilgreen": success');
  expect(all).toMatch(/The pull request was merged at \w+, which passed in round 2/);
});
