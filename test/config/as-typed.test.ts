import { expect, test } from "vitest";
import { loadLoop } from "../../src/config/load-loop.ts";
import { projectOf } from "./project-of.ts";

const load = (text: string, file = "fix.yml") => loadLoop(projectOf({ [`.github/loops/${file}`]: text }), {});

test("a loop file as a person types it gives the same loop as a clean one", async () => {
  const clean = await load(`name: fix
skills: [implement]
plan: issue
sandbox: off
checks: { types: tsc, test: { run: npm test, needs: [types], final: true } }
protect: ["db/**"]
tests: { changes: forbid }
limits: { task_usd: 5, attempt_time: 10m }`);
  const typed = await load(
    `Name: Fix
Skills: Implement
Plan: Issue
Sandbox: No
Checks: { types: tsc, test: { Run: npm test, Needs: Types, Final: yes } }
Protect: db/**
Tests: { Changes: Forbid }
Limits: { Task-USD: $5, attemptTime: 10 Minutes }`,
    "Fix.YAML",
  );
  expect(JSON.stringify(typed).replaceAll("Fix.YAML", "fix.yml")).toBe(JSON.stringify(clean));
});

test("patterns with commas between them are refused, since as one pattern they would protect nothing", async () => {
  await expect(load("checks: make\nprotect: db/**, ci/**")).rejects.toThrow(/fix\.yml:2: protect: .*write a list/);
  expect((await load("checks: make\nprotect: src/{a*,b*}")).protect).toEqual(["src/{a*,b*}"]);
});

test.each(["protect: “db/**”", "setup: ‘npm ci’"])("the curly quotes in %s are named as the cause", async (line) => {
  await expect(load(`checks: make\n${line}`)).rejects.toThrow(/fix\.yml:2: .*quotes are curly/);
});
