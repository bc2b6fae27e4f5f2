import { expect, onTestFinished, test } from "vitest";
import { parse, stringify } from "yaml";
import { startStandIn } from "../stand-in/index.ts";
import { ANSWER_PROJECT, FIX, WRONG } from "../support/scripted-agent.ts";
import { SPLIT_WORKFLOW } from "../support/split-workflow.ts";
import { runWorkflow, workflowPath } from "./act.ts";

/** Labels an issue under the example workflow, in which a scripted agent takes the place of Claude. */
async function labelUnderAct(agent: string, edit: (jobs: any) => void = () => {}) {
  const workflow = parse(
    SPLIT_WORKFLOW.replace("phase: prepare", "phase: prepare, agent-command: ./agent.sh, check: ./test.sh"),
  );
  edit(workflow.jobs);
  const gh = await startStandIn({
    files: { ...ANSWER_PROJECT, "agent.sh": `#!/bin/sh\n${agent}\n`, [workflowPath]: stringify(workflow) },
  });
  onTestFinished(gh.close);
  const alice = gh.as("alice");
  const issue = await alice.openIssue({ title: "The answer is off by one", body: "It should be forty-two." });
  const run = await runWorkflow(gh, { event: await alice.label(issue, "loop") });
  return { gh, run, gate: () => gh.statuses(gh.pulls[0].head).find(({ context }) => context === "untilgreen")?.state };
}

test("the split workflow passes, with tokens that can only read in work and verify", async () => {
  const { gh, run, gate } = await labelUnderAct(FIX);
  expect(run.succeeded, run.log).toBe(true);
  expect(run.steps).toEqual([
    { phase: "prepare", permissions: expect.objectContaining({ contents: "write" }) },
    { phase: "work", permissions: { contents: "read" } },
    { phase: "verify", permissions: { contents: "read" } },
    { phase: "publish", permissions: expect.objectContaining({ contents: "write" }) },
  ]);
  expect(run.outputs).toMatchObject({ outcome: "passed", attempts: "1" });
  expect([gh.pulls[0].draft, gate()]).toEqual([false, "success"]);
  expect(gh.git("show", `${gh.pulls[0].head}:answer.txt`)).toBe("42");
});

test("a work job that rewrites its failure as a pass gets a draft and a closed gate", async () => {
  const { gh, run, gate } = await labelUnderAct(WRONG, ({ prepare, work }) => {
    prepare.steps.find(({ id }) => id === "loop").with["max-attempts"] = 1;
    work.steps.splice(-1, 0, {
      run: `sed -i 's/"max_attempts"/"passed"/' "$RUNNER_TEMP/untilgreen-handover/work/0/round.json"`,
    });
  });
  expect([run.succeeded, run.outputs.outcome], run.log).toEqual([false, "failed"]);
  expect([gh.pulls[0].draft, gate()]).toEqual([true, "failure"]);
});

test("the local artifact actions carry each job of a matrix to a download by pattern", async () => {
  const { run } = await labelUnderAct(FIX, (jobs) => {
    for (const name of ["work", "verify", "publish"]) delete jobs[name];
    const download = (inputs: object) => ({ uses: "actions/download-artifact@v8", with: inputs });
    jobs.parts = {
      needs: "prepare",
      "runs-on": "ubuntu-latest",
      strategy: { matrix: { item: [1, 2] } },
      steps: [
        { run: `mkdir out && touch out/\${{ matrix.item }}` },
        { uses: "actions/upload-artifact@v7", with: { name: `part-\${{ matrix.item }}`, path: "out" } },
      ],
    };
    jobs.collect = {
      needs: "parts",
      "runs-on": "ubuntu-latest",
      steps: [
        download({ pattern: "part-*", path: "apart" }),
        download({ pattern: "part-*", path: "merged", "merge-multiple": true }),
        { run: 'echo "files=$(find apart merged -type f | sort | xargs)" >> "$GITHUB_OUTPUT"' },
      ],
    };
  });
  expect(run.outputs.files, run.log).toBe("apart/part-1/1 apart/part-2/2 merged/1 merged/2");
});
