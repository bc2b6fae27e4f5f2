import { expect, onTestFinished, test } from "vitest";
import { Repository } from "../../src/git/repository.ts";
import { LeaseLost, LedgerStore } from "../../src/ledger/store.ts";
import { Secrets } from "../../src/text/secrets.ts";
import { localProject } from "../support/local-project.ts";
import { ANSWER_PROJECT, FIX, scriptedAgent } from "../support/scripted-agent.ts";

const secrets = new Secrets({}, []);

async function finishedTask() {
  const project = localProject(ANSWER_PROJECT);
  await project.cli("run", "x", "--agent-command", scriptedAgent({ "*": FIX }).command, "--check", "./test.sh");
  const repo = await Repository.open(project.dir, project.env);
  onTestFinished(() => repo.close());
  return { project, repo };
}

test("of two writers that read the same ledger, the second loses and keeps its commit", async () => {
  const { project, repo } = await finishedTask();
  const [first, second] = [
    await LedgerStore.open(repo, secrets, "local-x"),
    await LedgerStore.open(repo, secrets, "local-x"),
  ];
  await first?.commit("First");
  await expect(second?.commit("Second")).rejects.toThrow(LeaseLost);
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

test("a ledger with a field of a later version can be read, but is never written", async () => {
  const { project, repo } = await finishedTask();
  const files: [string, string][] = [["ledger.json", JSON.stringify({ ...project.ledger(), later: true })]];
  const parent = project.git("rev-parse", project.ledgerRef());
  const commit = await repo.objects.commitFiles({ parent, files, message: "Later", author: "Later <later@localhost>" });
  project.git("update-ref", project.ledgerRef(), commit);
  expect(await project.json("status")).toMatchObject({ outcome: "passed" });
  expect(await project.cli("resume")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/field later,.*upgrade/),
  });
  expect(project.git("rev-parse", project.ledgerRef())).toBe(commit);
});

test("additions that are gone from the ledger do not come back when it is read again", async () => {
  const { repo } = await finishedTask();
  const store = await LedgerStore.open(repo, secrets, "local-x");
  const edit = {
    path: "a.js",
    kind: "source",
    reference: null,
    versions: [null],
    origins: [{ by: "agent", round: 1 }],
  } as const;
  for (const edits of [[edit], []]) {
    store?.record({ type: "unapproved-edits-changed", edits });
    await store?.commit("Edits changed");
    expect((await LedgerStore.open(repo, secrets, "local-x"))?.ledger.unapproved).toEqual(edits);
  }
});
