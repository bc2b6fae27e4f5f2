import { describe, expect, test } from "vitest";
import { parseSince } from "../../src/cli/since.ts";
import type { Ledger } from "../../src/ledger/format.ts";
import { LOST_JOB, spendOf } from "../../src/ledger/spend.ts";
import { costCell, sumOfSpends } from "../../src/report/task-list/costs.ts";
import { listJson } from "../../src/report/task-list/json.ts";
import { listedTask, type TaskList } from "../../src/report/task-list/listed-task.ts";
import { listMarkdown } from "../../src/report/task-list/markdown.ts";
import { dailySpend } from "../../src/report/task-list/spend-chart.ts";
import { standingOf, waitingFirst } from "../../src/report/task-list/standing.ts";
import { listText } from "../../src/report/task-list/text.ts";
import { cutToWidth, widthOf } from "../../src/text/columns.ts";
import { Secrets } from "../../src/text/secrets.ts";
import { attempt, ended, GREEN, ledgerOf, RED, round } from "../support/ledger-of.ts";
import { actionsIn } from "../support/markdown-actions.ts";
import { sampleLedgers } from "../support/sample-tasks.ts";

const NOW = Date.parse("2030-01-01T01:00:00Z");
const secrets = new Secrets({ MY_TOKEN: "hunter2-hunter2-hunter2" }, []);

function listOf(ledgers: Ledger[], parts: Partial<TaskList> = {}): TaskList {
  const tasks = ledgers.map((ledger) => listedTask(ledger, { ...ledger.task, isLocked: false, now: NOW, secrets }));
  return { tasks: tasks.sort(waitingFirst), unreadable: [], since: undefined, older: 0, overLimit: 0, ...parts };
}

const passed = round(RED, [attempt("a", GREEN)], ended("passed", "a"));
const endedAs = (outcome, more = {}) => round(RED, [attempt("a", RED)], ended(outcome, "a", more));
const leaseUntil = (time: string) => ({ lease: { run: "1", deadline: `2030-01-01T${time}:00Z` } });
const merged = { hosted: { mergedHead: "a", pendingGates: [], carriedOver: [], bots: [] } };

test.each([
  ["a pass", ledgerOf(passed), "passed", "passed"],
  ["a pass, and then an answer", ledgerOf([passed, round(GREEN, [], ended("no_change", "a"))]), "passed", "passed"],
  ["a failure", ledgerOf(endedAs("stalled")), "stalled", "failed"],
  ["a question", ledgerOf(endedAs("needs_input")), "needs_input", "waiting"],
  ["a stop", ledgerOf(endedAs("stopped")), "stopped", "waiting"],
  ["an issue with no change", ledgerOf(endedAs("no_change")), "no_change", "waiting"],
  [
    "a nightly run with no change",
    ledgerOf(endedAs("no_change"), { task: { kind: "text" } }),
    "no_change",
    "unchanged",
  ],
  ["a kill", ledgerOf(round(RED)), "interrupted", "waiting"],
  ["Ctrl-C", ledgerOf(endedAs("stopped", { interrupted: true })), "interrupted", "waiting"],
  ["a live lease", ledgerOf(round(RED), leaseUntil("02:00")), "running", "running"],
  ["an expired lease", ledgerOf(round(RED), leaseUntil("00:30")), "interrupted", "waiting"],
  ["no round yet", ledgerOf([], leaseUntil("02:00")), "running", "running"],
  ["a stage that is due", ledgerOf(endedAs("passed", { next: { loop: "docs" } })), "in_progress", "waiting"],
  ["a merged pass", ledgerOf(passed, merged), "merged", "passed"],
  ["a merge without a pass", ledgerOf(endedAs("needs_input"), merged), "merged", "failed"],
])("where a task stands after %s", (_, ledger, word, state) => {
  expect(standingOf(ledger, false, NOW)).toEqual({ word, state });
});

describe("costs", () => {
  const [known, unknown, partly] = [{ costUsd: 2 }, { costUsd: null }, { costUsd: null, atLeastUsd: 1 }];
  const lost = { agent: LOST_JOB, costUsd: 19 };
  const spendOn = (runs: object[]) =>
    spendOf([
      round(
        RED,
        runs.map((parts) => attempt("a", RED, parts)),
      ),
    ]);

  test.each([
    [[], "$0.00"],
    [[known], "$2.00"],
    [[unknown], "unknown"],
    [[partly], "≥$1.00"],
    [[known, unknown], "≥$2.00"],
    [[known, lost], "≤$21.00"],
    [[partly, known, lost], "≥$3.00"],
  ])("%j is shown as %s, however it is split over tasks", (runs, cell) => {
    expect(costCell(spendOn(runs))).toBe(cell);
    expect(sumOfSpends(runs.map((run) => spendOn([run])))).toEqual(spendOn(runs));
  });

  test.each([
    [[unknown], false],
    [[partly], true],
    [[known, unknown], true],
  ])("for tasks that cost %j, whether ≥ is explained: %j", (runs, isExplained) => {
    const tasks = runs.map((run) => ledgerOf(round(RED, [attempt("a", GREEN, run)], ended("passed", "a"))));
    expect(listText(listOf(tasks), 200).includes("A figure with ≥")).toBe(isExplained);
  });

  test("a total says that it is partial, and an unknown one is not 0", () => {
    const { totals } = listJson(listOf([ledgerOf(round(RED, [attempt("a", GREEN, unknown)], ended("passed", "a")))]));
    expect(totals).toMatchObject({ passed: 1, cost_usd: null, cost_per_pass_usd: null, cost_is_partial: true });
  });
});

test("each agent pays for its own attempts, and the last one to change the code gets the pass", () => {
  const [cheap, strong] = [
    { agent: "claude", model: "haiku", costUsd: 1 },
    { agent: "codex", costUsd: 5 },
  ];
  const reviews = [{ costUsd: 0.5, tokens: 0 }];
  const list = listOf([
    ledgerOf(round(RED, [attempt("a", RED, cheap), attempt("b", GREEN, strong)], { ...ended("passed", "b"), reviews })),
    ledgerOf(round(RED, [attempt("a", GREEN, cheap)], ended("passed", "a"))),
    ledgerOf(round(RED, [attempt("a", RED, cheap)], ended("max_attempts", "a"))),
    ledgerOf(round(RED, [attempt("a", RED, cheap)], ended("needs_input", "a"))),
  ]);
  expect(listJson(list).totals).toMatchObject({
    ...{ tasks: 4, passed: 2, pass_rate: 0.6667, cost_usd: 9.5, cost_per_pass_usd: 4.75, cost_is_partial: false },
    agents: [
      { agent: "claude (haiku)", tasks: 4, passed: 1, pass_rate: 0.3333, cost_usd: 4, cost_per_pass_usd: 4 },
      { agent: "codex", tasks: 1, passed: 1, pass_rate: 1, cost_usd: 5, cost_per_pass_usd: 5 },
    ],
  });
  expect(listText(list, 80)).toMatch(/Reviews and other +\$0\.50\n/);
});

describe("as text", () => {
  const id = "local-fix-the-failing-tests-in-the-date-parser";
  const list = listOf([...sampleLedgers(30), ledgerOf(passed, { task: { id, title: "設定ファイル".repeat(30) } })]);

  test.each([80, 200])("it fits %i columns, and cuts no id", (width) => {
    const text = listText(list, width);
    expect(text.split("\n").filter((line) => widthOf(line) > width)).toEqual([]);
    expect(text).toContain(`${id} `);
  });

  test("in a pipe, a task is one line with its whole title", () => {
    expect(listText(list, Number.POSITIVE_INFINITY)).toMatch(
      /^ +issue-2 +needs_approval +proven +2 +\$2\.88 .* leap year$/m,
    );
  });

  test("a title cannot steer a terminal or a runner, or show a secret", () => {
    const title = "a\x1b[2J\u202e\n::error::b ##[error]c hunter2-hunter2-hunter2";
    expect(listText(listOf([ledgerOf(passed, { task: { title } })]), 200)).toContain(
      "a [2J ::error::b ##\u200b[error]c ***",
    );
  });

  test.each([
    ["abcdef", 6, "abcdef"],
    ["abcdef", 5, "abcd…"],
    ["設定ファイル", 6, "設定…"],
    ["e\u0301e\u0301e\u0301", 2, "e\u0301…"],
  ])("%s in %i columns is %s", (text, width, cut) => expect(cutToWidth(text, width)).toBe(cut));
});

describe("as Markdown", () => {
  test.each([
    "Fixes #1 for @alice",
    "<img src=x> ![a](b)",
    "</details>\n```mermaid",
    "a | b `c",
    "<!-- untilgreen x -->",
  ])("the title, id or agent %j stays text", (text) => {
    const made = round(RED, [attempt("a", GREEN, { agent: text })], ended("passed", "a"));
    const markdown = listMarkdown(listOf([ledgerOf(made, { task: { id: text, title: text } })]));
    expect(actionsIn(markdown)).toEqual([]);
    expect(
      markdown
        .split("\n")
        .filter((line) => line.startsWith("| "))
        .map((row) => row.split(/(?<!\\)\|/).length),
    ).toEqual([7, 7, 7, 7, 7]);
  });

  test("it stays within a step summary, however many tasks there are", () => {
    const task = { id: "|".repeat(200), title: "&".repeat(1000) };
    const kinds = [passed, endedAs("needs_input"), round(RED)].map((one) =>
      ledgerOf(one, { task, ...leaseUntil("02:00") }),
    );
    const tasks = listOf(kinds).tasks.flatMap((one) => Array(1000).fill(one));
    const unreadable = Array(1000).fill({ id: task.id, why: "newer", problem: "" });
    const markdown = listMarkdown(listOf([], { tasks, unreadable }));
    expect(Buffer.byteLength(markdown)).toBeLessThan(2 ** 20);
    expect(markdown).toContain("Not shown: 750 older tasks");
    expect(markdown).toContain("| All | 3000 |");
  });

  const spentOn = (...days: string[]) =>
    listOf(days.map((day) => ledgerOf(round(RED, [attempt("a", RED, { costUsd: 1, startedAt: `${day}T23:00:00Z` })]))));

  test.each([
    ["adds up a day", ["2030-01-03", "2030-01-01", "2030-01-03"], undefined, { "2030-01-01": 1, "2030-01-03": 2 }, 0],
    ["covers 31 days", ["2029-12-31", "2030-01-01", "2030-01-31"], undefined, { "2030-01-01": 1, "2030-01-31": 1 }, 1],
    ["begins at --since", ["2030-01-01", "2030-01-03"], Date.parse("2030-01-02"), { "2030-01-03": 1 }, 1],
  ])("the chart %s", (_, days, since, bars, earlierUsd) => {
    const expected = Object.entries(bars).map(([day, usd]) => ({ day, usd }));
    expect(dailySpend({ ...spentOn(...days), since })).toEqual({ days: expected, earlierUsd });
  });

  test("there is a chart only if some spend is known", () => {
    expect(listMarkdown(spentOn("2030-01-03"))).toContain('x-axis ["01-03"]');
    expect(listMarkdown(listOf([ledgerOf(passed)]))).not.toContain("mermaid");
  });
});

describe("--since", () => {
  test.each([
    ["12h", "2029-12-31T13:00:00Z"],
    ["30d", "2029-12-02T01:00:00Z"],
    ["2 Weeks", "2029-12-18T01:00:00Z"],
    ["2029-06-30", "2029-06-30T00:00:00Z"],
    ["99999999999w", "1970-01-01T00:00:00Z"],
  ])("%s is %s", (text, time) => expect(parseSince(text, NOW)).toBe(Date.parse(time)));

  test.each(["", "30", "1m", "-3d", "2029-02-30", "yesterday"])("%j is refused", (text) => {
    expect(() => parseSince(text, NOW)).toThrow("such as 12h, 30d or 2w");
  });
});
