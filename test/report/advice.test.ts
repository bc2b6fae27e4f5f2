import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { nextStep } from "../../src/round/rules/next-step.ts";
import { check, ledgerOf, loopOf, round } from "../support/ledger-of.ts";

// Advice must suit the place where it is read: a laptop has no comments, and a job has no terminal.

/** The files that `entry` needs at run time whose code, without its comments, matches. */
function filesThatSay(pattern: RegExp, entry: string): string[] {
  const reached = new Set([entry]);
  const found: string[] = [];
  for (const path of reached) {
    const text = readFileSync(path, "utf8");
    for (const [, name] of text.matchAll(/^import (?!type )[^;]*?from "(\.[^"]+)"/gm))
      reached.add(join(dirname(path), name));
    if (pattern.test(text.replace(/^\s*(\/\/|\/?\*).*/gm, ""))) found.push(path);
  }
  expect(reached.size).toBeGreaterThan(100);
  return found;
}

test("only one rule that a local round can reach names /loop", () => {
  expect(filesThatSay(/[ `"']\/loop(?![\w/.-])/, "src/cli/work-commands.ts")).toEqual(["src/round/rules/next-step.ts"]);
});

test.each([
  ["in a job", { run: "1", deadline: "" }, "comment /loop update if"],
  ["on a laptop", undefined, "merge the base if"],
])("that rule's advice suits a round %s", (_, lease, advice) => {
  const ledger = ledgerOf(round([check("test", "error")]), { task: { kind: "pull" }, lease });
  expect(nextStep(ledger, loopOf())).toMatchObject({ reason: expect.stringContaining(advice) });
});

test("nothing that a job can reach advises a command that goes on locally", () => {
  expect(filesThatSay(/untilgreen (resume|discard)|--approve|--budget-usd/, "src/action/main.ts")).toEqual([]);
});
