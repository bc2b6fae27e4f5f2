import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, test } from "vitest";

const inCheckout = execa({
  cwd: fileURLToPath(new URL("../..", import.meta.url)),
  env: { NO_COLOR: "1", FORCE_COLOR: undefined },
  all: true,
  reject: false,
});
const checkoutState = async () => (await inCheckout`git status --porcelain --untracked-files=all`).stdout;

test("npm start shows a failed attempt, a passed pull request and round 2, and leaves the checkout alone", async () => {
  const before = await checkoutState();

  const { exitCode, all } = await inCheckout`npm start --silent`;

  expect(exitCode, all).toBe(0);
  const [introduction, first, second] = all.split(/^Round \d: alice /m);
  expect(introduction).toContain("The agent is a script, not a model.");
  expect(introduction).toContain("GitHub is a stand-in");
  expect(first).toMatch(/attempt 1.*failed.*attempt 2.*passed.*^Pull request #2: /ims);
  expect(second).toContain('comments "/loop Please add a test');
  expect(second).toContain("Test a URL as a short option's value");
  for (const round of [first, second]) {
    expect(round).toContain('commit status "untilgreen": success');
    expect(round).toMatch(/^Check run "untilgreen \/ attempt": success$.*\|.*test.*\|/ms);
  }
  expect(second).toContain("Round 2 passed, on the same branch and pull request #2.");
  expect(all).not.toMatch(/^\s*::/m);
  expect(await checkoutState()).toBe(before);
});

test("npm start -- --local shows a task that the CLI passes on its own branch", async () => {
  const { exitCode, all } = await inCheckout`npm start --silent -- --local`;

  expect(exitCode, all).toBe(0);
  expect(all).toContain("Proven by 4 tests that went from red to green");
  expect(all).toContain("(HEAD -> loop/fix-the-failing-tests) Parse option values");
});

test("npm start refuses a flag that it does not know, before it starts anything", async () => {
  const { exitCode, stdout, stderr } = await inCheckout`npm start --silent -- --agnet claude`;

  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
  expect(stderr).toContain("Did you mean --agent?");
});
