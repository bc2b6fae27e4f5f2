import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Repository } from "../../src/git/repository.ts";
import { listTasks } from "../../src/task/local/list-tasks.ts";
import { Secrets } from "../../src/text/secrets.ts";
import { localProject } from "../support/local-project.ts";
import { sampleLedger, sampleLedgers, storeTasks, tracedCommands } from "../support/sample-tasks.ts";

test("a damaged or newer ledger is a line in the list, after the tasks", async () => {
  const project = localProject({ "a.txt": "" });
  storeTasks(project.dir, [
    ...sampleLedgers(2),
    { id: "issue-8", files: { "ledger.json": "{" } },
    { id: "issue-9", files: { "ledger.json": '{"format":2}' } },
  ]);
  project.git("update-ref", "refs/untilgreen/tasks/no-commit", "HEAD:a.txt");
  const [text, json] = await Promise.all([project.cli("list"), project.json("list")]);
  expect(text.exitCode).toBe(0);
  expect(text.stdout).toMatch(/Waiting for a person.*issue-2 .*Ended.*issue-1 .*Could not be read \(3\).*2 tasks: /s);
  expect(text.stdout).toContain("issue-8  its ledger is damaged");
  expect(text.stdout).toContain("issue-9  its ledger is from a newer version; upgrade untilgreen");
  expect(json.tasks[1]).toEqual({
    ...{ id: "issue-1", title: sampleLedger(1).task.title, branch: "loop/1-task", outcome: "passed", cost_usd: 0.57 },
    evidence: { grade: "proven", tests: [], known_failures: [], flaky: [], undone: [] },
  });
  expect(json.tasks).toContainEqual(
    expect.objectContaining({ id: "issue-9", problem: expect.stringMatching(/format 2/) }),
  );
});

test("--since and the limit leave tasks out, and count them", async () => {
  const { dir, env } = localProject({ "a.txt": "" });
  storeTasks(dir, [1, 2, 100].map(sampleLedger));
  const repo = await Repository.open(dir, env);
  onTestFinished(() => repo.close());
  const project = { repo, env, directory: "", head: "", secrets: new Secrets({}, []) };
  const since = Date.now() - 7 * 24 * 3600_000;
  expect(await listTasks(project, since)).toMatchObject({ tasks: [{ id: "issue-2" }, { id: "issue-1" }], older: 1 });
  expect(await listTasks(project, undefined, 2)).toMatchObject({ tasks: { length: 2 }, older: 0, overLimit: 1 });
});

test("list starts no process for each task, and --remote takes one fetch, even in a partial clone", async () => {
  const [remote, project] = [localProject({ "a.txt": "" }), localProject({ "a.txt": "" })];
  remote.git("config", "uploadpack.allowFilter", "true");
  project.git("remote", "add", "origin", `file://${remote.dir}`);
  project.git("fetch", "--filter=blob:none", "origin");
  const trace = join(project.bin, "trace");
  Object.assign(project.env, { GIT_TRACE: trace });
  async function commandsOf(tasks: number, ...flags: string[]) {
    rmSync(trace, { force: true });
    expect((await project.json("list", ...flags)).totals.tasks).toBe(tasks);
    return tracedCommands(readFileSync(trace, "utf8")).sort();
  }
  storeTasks(project.dir, [sampleLedger(99)]);
  const forOne = await commandsOf(1);
  storeTasks(remote.dir, sampleLedgers(30));
  expect((await commandsOf(31, "--remote")).filter((command) => command === "fetch")).toHaveLength(1);
  expect(await commandsOf(31)).toEqual(forOne);
});
