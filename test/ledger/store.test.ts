import { expect, onTestFinished, test } from "vitest";
import { Repository } from "../../src/git/repository.ts";
import { LeaseLost, LedgerStore } from "../../src/ledger/store.ts";
import { localProject } from "../support/local-project.ts";
import { ANSWER_PROJECT, FIX, scriptedAgent } from "../support/scripted-agent.ts";

async function finishedTask() {
  const project = localProject(ANSWER_PROJECT);
  await project.cli("run", "x", "--agent-command", scriptedAgent({ "*": FIX }).command, "--check", "./test.sh");
  const repo = await Repository.open(project.dir, project.env);
  onTestFinished(() => repo.close());
  return { project, repo };
}

test("of two writers that read the same ledger, the second loses and keeps its commit", async () => {
  const { project, repo } = await finishedTask();
  const [first, second] = [await LedgerStore.open(repo, "local-x"), await LedgerStore.open(repo, "local-x")];
  await first?.save("First");
  await expect(second?.save("Second")).rejects.toThrow(LeaseLost);
  expect(project.git("log", "-1", "--format=%s", project.ledgerRef())).toBe("First");
  expect(project.git("for-each-ref", "--format=%(objectname)", "refs/untilgreen/kept")).toBe(
    project.git("rev-parse", "HEAD"),
  );
});

test.each([
  ['{"format": 2}', /upgrade untilgreen/],
  ['{"format": 1, "task"', /is damaged/],
  ['{"format": 1}', /is damaged/],
])("never writes over the ledger %s", async (content, message) => {
  const { project, repo } = await finishedTask();
  const tree = await repo.objects.editTree(undefined, [["ledger.json", await repo.objects.writeFile(content)]]);
  const commit = project.git("commit-tree", "-m", "Other", tree);
  project.git("update-ref", project.ledgerRef(), commit);
  expect(await project.cli("resume")).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(message) });
  expect(project.git("rev-parse", project.ledgerRef())).toBe(commit);
});
