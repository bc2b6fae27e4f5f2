import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { editClaim } from "../../support/split-edits.ts";
import { plannedFiles, WRITE_ITEM } from "../../support/split-plan.ts";
import { splitProject } from "../../support/split-workflow.ts";

const BRANCH = "loop/1-the-answer-is-off-by-one";
const closed = ({ ledger }: Awaited<ReturnType<typeof splitProject>>) =>
  ledger().plan.items.flatMap((item) => (item.closed ? item.number : []));

test("an item that conflicts stays open with its work kept, and is redone on the merged tree", async () => {
  const project = await splitProject(
    { "*": `${WRITE_ITEM}; echo "$LOOP_ITEM" >> answer.txt` },
    { files: plannedFiles([[], []]) },
  );
  const { gh, ledger } = project;
  const first = await project.label();
  expect([first.matrix, first.outcome, closed(project)], first.log).toEqual([[1, 2], "in_progress", [1]]);
  expect(ledger().rounds[0].result.reason).toContain("item 2 conflicts in answer.txt");
  const kept = gh.git("for-each-ref", "--format=%(refname)", "refs/untilgreen/kept/");
  expect(gh.git("show", `${kept}:answer.txt`)).toBe("41\n2");

  const second = await project.next();
  expect([second.matrix, second.outcome, closed(project)], second.log).toEqual([[2], "in_progress", [1, 2]]);
  expect(project.gate()?.state).not.toBe("success");
  const third = await project.next();
  expect([third.matrix, third.outcome], third.log).toEqual([[0], "passed"]);
  expect(gh.git("show", `${BRANCH}:answer.txt`)).toBe("41\n1\n2");
  expect(gh.git("show", `${BRANCH}:tasks.md`)).not.toContain("[ ]");
  expect(gh.git("rev-list", "--merges", BRANCH)).toBe("");
});

test("an item whose job died is charged its share, and comes back", async () => {
  const project = await splitProject({ "*": WRITE_ITEM }, { files: plannedFiles([[], []]) });
  const first = await project.label({ work: (folder) => rmSync(join(folder, "work/1"), { recursive: true }) });
  expect(first.publish?.outputs, first.log).toMatchObject({ outcome: "in_progress" });
  expect(project.ledger().rounds[0].attempts).toContainEqual(expect.objectContaining({ item: 1, costUsd: 10 }));
  expect(closed(project)).toEqual([2]);
  const second = await project.next();
  expect([second.matrix, closed(project)], second.log).toEqual([[1], [1, 2]]);
});

test("the items of a run that died are claimed by the next", async () => {
  const files = plannedFiles([[]], { loop: "limits: { attempt_usd: 1 }" });
  const project = await splitProject({ "*": WRITE_ITEM }, { files });
  const event = await project.alice.label(project.issue, "loop");
  await project.run(event, { prepare: () => "stop" });
  expect(project.ledger().plan.items[0].claim.owner).toBe(project.ledger().lease.run);
  const { publish, log } = await project.run(event);
  expect(publish?.outputs, log).toMatchObject({ outcome: "in_progress" });
  expect(project.ledger().rounds[0].attempts[0].costUsd).toBe(3);
  expect(closed(project)).toEqual([1]);
});

test("a red tree is repaired in a round of its own before any item is taken", async () => {
  const files = { ...plannedFiles([[]], { most: 1 }), "8.txt": "", "9.txt": "" };
  const project = await splitProject({ "*": "rm 8.txt 9.txt" }, { files });
  const first = await project.label();
  expect([first.matrix, first.outcome, project.agent.runs()], first.log).toEqual([[1], "in_progress", []]);
  const second = await project.next();
  expect([second.matrix, second.outcome, closed(project)], second.log).toEqual([[0], "in_progress", []]);
  expect((await project.next({ prepare: () => "stop" })).matrix).toEqual([1]);
});

test("a job's word closes no item, and a round that gets nowhere dispatches no other", async () => {
  const project = await splitProject({ "*": "true" }, { files: plannedFiles([[]]), inputs: { "max-attempts": "1" } });
  const { outcome, log } = await project.label({
    work: (folder) =>
      editClaim(
        folder,
        ({ attempts, result }) => {
          attempts[0].closed = true;
          Object.assign(result, { outcome: "passed", next: { loop: "release" } });
        },
        1,
      ),
  });
  expect([outcome, closed(project), project.gh.dispatches], log).toEqual(["failed", [], []]);
});

test("under a human gate one item is taken, and publish waits for a person", async () => {
  const files = plannedFiles([[], []], { loop: "human_gate: true" });
  const project = await splitProject({ "*": WRITE_ITEM }, { files });
  const { matrix, outcome, log } = await project.label();
  expect([matrix, outcome, closed(project), project.gh.dispatches], log).toEqual([[1], "needs_approval", [1], []]);
});

test("a workflow that gives its work job no item is told how to, and charged nothing", async () => {
  const project = await splitProject({ "*": WRITE_ITEM }, { files: plannedFiles([[]]) });
  const { publish, log } = await project.label({ withoutMatrix: true });
  expect(publish?.outputs, log).toMatchObject({ outcome: "agent_error", "cost-usd": "" });
  expect(publish?.log).toContain("LOOP_ITEM is not set");
});
