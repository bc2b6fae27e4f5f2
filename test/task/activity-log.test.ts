import { expect, test } from "vitest";
import type { AgentActivity } from "../../src/model/events.ts";
import { withoutDiagnostics } from "../../src/report/inert.ts";
import { ActivityLog } from "../../src/task/activity-log.ts";
import { Secrets } from "../../src/text/secrets.ts";

function activity(count: number, more: Partial<AgentActivity> = {}): AgentActivity {
  const lines = Array.from({ length: count }, (_, at) => ({ kind: "output" as const, text: `line ${at + 1}` }));
  return { kind: "agent-activity", role: "agent", agent: "own", lines, skippedBytes: 0, isLast: false, ...more };
}

function newLog() {
  const log = new ActivityLog(new Secrets({}, []));
  return (event: AgentActivity, seconds = 0) => log.linesFor(event, undefined, seconds * 1000);
}

test("a flood is cut off, and its last lines are shown when the agent exits", () => {
  const show = newLog();
  expect(show(activity(2000)).slice(499)).toEqual(["  │ line 500", "  [… too much output; pausing …]"]);
  expect(show(activity(100, { skippedBytes: 2 ** 20 }))).toEqual([]);
  const [note, ...last] = show(activity(0, { isLast: true }));
  expect(note).toBe("  [… 1590 lines and 1 MiB of output left out]");
  expect(last).toEqual(Array.from({ length: 10 }, (_, at) => `  │ line ${91 + at}`));
});

test("lines come again after a pause", () => {
  const show = newLog();
  show(activity(600));
  expect(show(activity(1), 10)).toEqual(["  [… 100 lines left out]", "  │ line 1"]);
});

test("an agent that prints two lines a second for an hour loses none", () => {
  const show = newLog();
  const shown = Array.from({ length: 3600 }, (_, second) => show(activity(2), second)).flat();
  expect(shown.filter((line) => line.startsWith("  │"))).toHaveLength(7200);
});

test("the next agent has an allowance of its own, and a reviewer is named", () => {
  const show = newLog();
  show(activity(600, { isLast: true }));
  expect(show(activity(1, { role: "reviewer", agent: "codex" }))).toEqual(["  review by codex:", "  │ line 1"]);
});

test.each([
  ["main.go:3:1: undefined: x", /^\s*(.+\.go):(?:(\d+):(\d+):)? (.*)/],
  ["a.js: line 3, col 1, Error - no (rule)", /^(.+):\sline\s(\d+),\scol\s(\d+),\s(Error|Warning|Info)\s-\s(.+)/],
  ["A.cs(3,1): error CS1002: no", /^\s*(.*)\((\d+),\d+\): (error|warning) /],
  ["a.c:3:1: warning: unused", /^(.*?):(\d+):(\d*):?\s+(warning|error):\s+(.*)$/],
])("%s is hidden from its problem matcher", (line, matcher) => {
  expect(`  │ ${line}`).toMatch(matcher);
  expect(withoutDiagnostics(`  │ ${line}`)).not.toMatch(matcher);
});
