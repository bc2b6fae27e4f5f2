import { expect, onTestFinished, test } from "vitest";
import { startStandIn } from "../stand-in/index.ts";
import { plannedFiles, WRITE_ITEM } from "../support/split-plan.ts";
import { SPLIT_WORKFLOW } from "../support/split-workflow.ts";
import { type ActResult, runWorkflow, workflowPath } from "./act.ts";

const SEVERAL_RUNS_MS = 600_000;

/** Labels an issue under the example workflow, and runs it again for each dispatch that follows. */
async function runPlan(files: Record<string, string>) {
  const workflow = SPLIT_WORKFLOW.replace(
    "phase: prepare",
    "phase: prepare, agent-command: ./agent.sh, check: ./test.sh",
  );
  const gh = await startStandIn({
    files: { ...files, "agent.sh": `#!/bin/sh\n${WRITE_ITEM}\n`, [workflowPath]: workflow },
  });
  onTestFinished(gh.close);
  const alice = gh.as("alice");
  const issue = await alice.openIssue({ title: "Write the files", body: "As planned." });
  const runs: ActResult[] = [];
  for (let event = await alice.label(issue, "loop"); event; event = gh.dispatches[runs.length - 1]?.event) {
    runs.push(await runWorkflow(gh, { event }));
  }
  const ledger = JSON.parse(gh.git("show", `refs/untilgreen/tasks/issue-${issue}:ledger.json`));
  const rounds = ledger.rounds.map(({ items, result }) => [items, result?.outcome]);
  return { gh, runs, ledger, rounds, log: runs.at(-1)?.log };
}

test("a plan of six items runs on a matrix until it has passed", { timeout: SEVERAL_RUNS_MS }, async () => {
  const { gh, runs, rounds, log } = await runPlan(plannedFiles([[], [], [1], [1, 2], [], [5]]));
  expect(rounds, log).toEqual([
    [[1, 2, 5], "in_progress"],
    [[3, 4, 6], "in_progress"],
    [undefined, "passed"],
  ]);
  expect(runs.map(({ steps }) => steps.filter(({ phase }) => phase === "work").length)).toEqual([3, 3, 1]);
  expect(runs.map(({ succeeded }) => succeeded)).toEqual([true, true, true]);
  const [{ head, draft }] = gh.pulls;
  const changed = gh.git("log", "--reverse", "--format=", "--name-only", `main..${head}`).match(/\S+/g);
  expect(changed).toEqual(["1.txt", "2.txt", "5.txt", "3.txt", "4.txt", "6.txt", "tasks.md"]);
  expect([draft, gh.statuses(head).find(({ context }) => context === "untilgreen")?.state]).toEqual([false, "success"]);
});

test("two items that pass alone but break together never give a pass", { timeout: SEVERAL_RUNS_MS }, async () => {
  const { gh, ledger, rounds, log } = await runPlan(plannedFiles([[], []], { most: 1 }));
  expect(rounds, log).toEqual([
    [[1, 2], "in_progress"],
    [undefined, "stalled"],
  ]);
  expect(ledger.plan.items.filter(({ closed }) => closed)).toEqual([]);
  expect(gh.state.statuses.map(({ state }) => state)).not.toContain("success");
  expect(gh.pulls.filter(({ draft }) => !draft)).toEqual([]);
});
