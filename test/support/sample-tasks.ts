// Made-up tasks, written straight into a repository, for the tests, the pictures and the benchmark of `list`.
import { execFileSync } from "node:child_process";
import { ADDITIONS_FILE, splitAdditions } from "../../src/ledger/additions.ts";
import type { Attempt, Ledger, Round } from "../../src/ledger/format.ts";
import type { Outcome } from "../../src/model/outcome.ts";

const HOUR_MS = 3600_000;
const COMMIT = "1".repeat(40);
const TITLES = [
  "Accept a lone dash as an option's value",
  "Dates before 1970 are shown a day late when the time zone is west of Greenwich and the year is a leap year",
  "Fixes #1 for @alice: `<b>` and **stars** in a | title",
  "Bump yaml to 2.9",
  "Sort names such as Åsa and Zoë as the locale does",
];
const OUTCOMES: Outcome[] = ["passed", "needs_approval", "max_attempts", "passed", "passed", "needs_input", "passed"];

function sampleRound(n: number, at: string): Round {
  const outcome = OUTCOMES[(n - 1) % OUTCOMES.length] ?? "passed";
  const isGreen = outcome === "passed" || outcome === "needs_approval";
  const evidence = {
    provenBy: n % 4 ? "new-tests" : undefined,
    tests: [],
    testCount: 0,
    knownFailures: [],
    flaky: [],
  } as const;
  const confirmation = {
    holds: [],
    proof: "",
    evidence,
    changedTests: [],
    diff: "",
    suppressions: [],
    counted: true,
    sandboxed: true,
  };
  const length = 1 + ((n - 1) % 3);
  const attempts = Array.from({ length }, (_, before): Attempt => {
    const passes = isGreen && before === length - 1;
    const agent = n % 5 === 0 ? { agent: "codex" } : { agent: "claude", model: before < 2 ? "haiku" : "opus" };
    const costUsd = n % 20 === 0 ? null : Number((0.2 + ((n * 37) % 100) / 100 + before ** 2).toFixed(2));
    const work = { commit: COMMIT, tree: COMMIT, changedFiles: 1, summary: "", undone: [], durationMs: 1 };
    return {
      ...{ ...agent, number: before + 1, startedAt: at, costUsd, tokens: null, rules: "rules" },
      work: { ...work, ending: "finished" },
      checks: [{ name: "test", verdict: passes ? "passed" : "failed", required: true, durationMs: 1 }],
      confirmation: passes ? confirmation : undefined,
    };
  });
  return {
    ...{ number: 1, kind: "work", loop: "fix", startedAt: at, start: COMMIT, rulesFrom: COMMIT, rules: "rules" },
    ...{ feedback: [], threads: [], reviews: [], ciRounds: 0, resumes: 0, attempts },
    result: { outcome, reason: outcome, head: COMMIT, endedAt: at },
  };
}

/** The task issue-`n`. The higher its number, the longer ago it ran: 200 tasks go back about five weeks. */
export function sampleLedger(n: number): Ledger {
  const at = new Date(Date.now() - (n * 4 + ((n * n) % 17)) * HOUR_MS).toISOString();
  const where = { branch: `loop/${n}-task`, base: "main", start: COMMIT, directory: "" };
  const title = TITLES[(n - 1) % TITLES.length] ?? "";
  return {
    format: 1,
    task: { id: `issue-${n}`, kind: "issue", number: n, title, text: title, settings: {}, ...where },
    ...{ head: COMMIT, handled: [], unapproved: [], conflicts: [], published: { checkRuns: [] } },
    rounds: [sampleRound(n, at)],
  };
}

export const sampleLedgers = (count: number) => Array.from({ length: count }, (_, at) => sampleLedger(at + 1));

/** A ledger, or a task's id with its files as they are. */
export type StoredTask = Ledger | { id: string; files: Record<string, string> };

function filesOf(task: StoredTask): { id: string; files: Record<string, string> } {
  if ("files" in task) return task;
  const { format1, additions = "{}" } = splitAdditions(task);
  const log = `The agent's log for ${task.task.id}\n`;
  const files = { "ledger.json": JSON.stringify(format1), [ADDITIONS_FILE]: additions, "attempts/1.1/agent.log": log };
  return { id: task.task.id, files };
}

/** Gives each task a ledger of one commit, in the repository at `folder`. */
export function storeTasks(folder: string, tasks: readonly StoredTask[]): void {
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const committer = `committer untilgreen <untilgreen@localhost> ${Math.floor(Date.now() / 1000)} +0000\n`;
  const commits = tasks
    .map(filesOf)
    .flatMap(({ id, files }) => [
      `commit refs/untilgreen/tasks/${id}\n${committer}${data("A sample")}`,
      ...Object.entries(files).map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`),
    ]);
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
  execFileSync("git", ["fast-import", "--quiet", "--force"], { cwd: folder, env, input: commits.join("") });
}

/** The git commands in a file that GIT_TRACE named, those that git itself started included. */
export function tracedCommands(trace: string): string[] {
  return Array.from(trace.matchAll(/trace: built-in: git (\S+)/g), ([, command]) => command ?? "");
}
